package io.sharerate.sheet.format;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Makes the next few blocks on another thread while the last few are used. */
final class ReadAhead implements BlockSource {
    private static final int AT_ONCE = 8;

    private final BlockSource source;
    private final OrderedTasks<Deque<RowBlock>> tasks = new OrderedTasks<>();
    private Deque<RowBlock> ready = new ArrayDeque<>();

    ReadAhead(BlockSource source) {
        this.source = source;
        tasks.add(this::some);
    }

    @Override
    public @Nullable RowBlock next() throws IOException {
        if (ready.isEmpty() && !tasks.isEmpty()) {
            ready = tasks.take();
            if (ready.size() == AT_ONCE) {
                tasks.add(this::some);
            }
        }
        return ready.poll();
    }

    private Deque<RowBlock> some() throws IOException {
        Deque<RowBlock> blocks = new ArrayDeque<>();
        while (blocks.size() < AT_ONCE) {
            RowBlock block = source.next();
            if (block == null) {
                break;
            }
            blocks.add(block);
        }
        return blocks;
    }

    @Override
    public void close() throws IOException {
        tasks.close();
        source.close();
    }
}
