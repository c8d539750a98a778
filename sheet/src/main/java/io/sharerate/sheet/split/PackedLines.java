package io.sharerate.sheet.split;

import io.sharerate.model.Line;
import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A split's lines, unpacked on first use. Most splits of a correction are unchanged, and theirs never are. */
final class PackedLines extends AbstractList<Line> {
    private final char[] fragments;
    private final int size;
    private volatile @Nullable List<Line> lines;

    PackedLines(char[] fragments, int size) {
        this.fragments = fragments;
        this.size = size;
    }

    @Override
    public Line get(int index) {
        List<Line> unpacked = lines;
        if (unpacked == null) {
            unpacked = SplitUnpacker.lines(fragments);
            lines = unpacked;
        }
        return unpacked.get(index);
    }

    @Override
    public int size() {
        return size;
    }
}
