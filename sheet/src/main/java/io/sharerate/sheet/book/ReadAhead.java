package io.sharerate.sheet.book;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Makes the next few blocks on another thread while the last few are used. */
final class ReadAhead implements Blocks {
    private static final int AT_ONCE = 8;

    private final Blocks source;
    private final Window<Deque<Block>> window = new Window<>();
    private Deque<Block> ready = new ArrayDeque<>();

    ReadAhead(Blocks source) {
        this.source = source;
        window.add(this::some);
    }

    @Override
    public @Nullable Block next() throws IOException {
        if (ready.isEmpty() && !window.isEmpty()) {
            ready = window.take();
            if (ready.size() == AT_ONCE) {
                window.add(this::some);
            }
        }
        return ready.poll();
    }

    private Deque<Block> some() throws IOException {
        Deque<Block> blocks = new ArrayDeque<>();
        while (blocks.size() < AT_ONCE) {
            Block block = source.next();
            if (block == null) {
                break;
            }
            blocks.add(block);
        }
        return blocks;
    }

    @Override
    public void close() throws IOException {
        window.close();
        source.close();
    }
}
