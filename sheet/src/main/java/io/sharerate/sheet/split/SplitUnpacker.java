package io.sharerate.sheet.split;

import io.sharerate.model.Identifiers;
import io.sharerate.model.Line;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.text.DayRange;
import java.time.LocalDate;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Unpacks a page of sorted fragments, one split at a time. */
@SuppressWarnings("EnumOrdinal")
final class SplitUnpacker {
    private static final RightType[] RIGHTS = RightType.values();
    private static final Intent[] INTENTS = Intent.values();
    /** Shared without a lock: a race only makes a date twice. */
    private static final Day[] DAYS = new Day[1 << 14];

    private record Day(int number, LocalDate date) {}

    /** Where a row is, what it asks for, and what it holds. */
    record UnpackedRow(
            int source, int number, Intent intent, @Nullable String title, Line line) {}

    private final char[] page;
    private final List<UploadPartner> partners;
    private final List<UnpackedRow> rows = new ArrayList<>();
    private int trackStart;
    private int trackEnd;
    private int rightsLeft;
    private int rightCode;
    private int unreadableRights;
    private String track = "";
    private int at;

    SplitUnpacker(char[] page, List<UploadPartner> partners) {
        this.page = page;
        this.partners = partners;
    }

    boolean hasNext() {
        return rightsLeft != 0 || trackEnd < page.length;
    }

    /** Moves on. A track's bad rows whose right is unreadable come first, as a group with no {@link #right}. */
    void next() {
        if (rightsLeft == 0) {
            nextTrack();
        }
        rightCode = Integer.numberOfTrailingZeros(rightsLeft);
        rightsLeft &= rightsLeft - 1;
        rows.clear();
    }

    UploadPartner partner() {
        return partners.get(page[trackStart + Fragments.PARTNER]);
    }

    String track() {
        return track;
    }

    boolean hasRight() {
        return rightCode != 0;
    }

    RightType right() {
        return RIGHTS[rightCode - 1];
    }

    /** In file order. */
    List<UnpackedRow> rows() {
        if (rows.isEmpty()) {
            for (int fragment = ofRight(trackStart); fragment < trackEnd; fragment = following(fragment)) {
                unpack(fragment);
            }
        }
        return rows;
    }

    /** Whether a bad row of this track could belong to any of its rights. */
    boolean inDoubt() {
        return unreadableRights != 0;
    }

    /** Where rows differ in their title, the least one stands, so that their order does not matter. */
    @Nullable
    String title() {
        String least = null;
        for (UnpackedRow row : rows()) {
            String title = row.title();
            if (title != null && !title.equals(least) && (least == null || Identifiers.compare(title, least) < 0)) {
                least = title;
            }
        }
        return least;
    }

    Split split(Intent intent) {
        if (intent != Intent.SET) {
            return new Split(partner().code(), track, right(), null, List.of());
        }
        return new Split(partner().code(), track, right(), title(), lines(rows()));
    }

    /** For a split whose first row has its title: the same as {@link #split}, with the lines left packed. */
    Split packedSplit() {
        int first = ofRight(trackStart);
        int count = 0;
        for (int fragment = first; fragment < trackEnd; fragment = following(fragment)) {
            count += page[fragment + Fragments.ROWS];
        }
        at = Fragments.firstTitle(page, first);
        // A copy, so that a split that is kept does not keep its whole page.
        char[] fragments = Arrays.copyOfRange(page, first, trackEnd);
        return new Split(partner().code(), track, right(), text(), new PackedLines(fragments, count));
    }

    /** The lines of the split that the first of one track's fragments belongs to. */
    private static List<Line> lines(char[] fragments) {
        SplitUnpacker group = new SplitUnpacker(fragments, List.of());
        group.trackEnd = fragments.length;
        group.rightCode = fragments[Fragments.RIGHT];
        return lines(group.rows());
    }

    static List<Line> lines(List<UnpackedRow> rows) {
        Line[] lines = new Line[rows.size()];
        for (int i = 0; i < lines.length; i++) {
            lines[i] = rows.get(i).line();
        }
        return Arrays.asList(lines);
    }

    private int following(int fragment) {
        return ofRight(fragment + page[fragment + Fragments.LENGTH]);
    }

    /** The first fragment from this one on that has the current right, or the track's end. */
    private int ofRight(int from) {
        int fragment = from;
        while (fragment < trackEnd && page[fragment + Fragments.RIGHT] != rightCode) {
            fragment += page[fragment + Fragments.LENGTH];
        }
        return fragment;
    }

    private void nextTrack() {
        trackStart = trackEnd;
        track = Fragments.track(page, trackStart);
        do {
            rightsLeft |= 1 << page[trackEnd + Fragments.RIGHT];
            trackEnd += page[trackEnd + Fragments.LENGTH];
        } while (trackEnd < page.length && Fragments.sameTrack(page, trackStart, page, trackEnd));
        unreadableRights = rightsLeft & 1;
    }

    private void unpack(int fragment) {
        at = Fragments.firstRow(page, fragment);
        String firstTitle = null;
        for (int i = 0; i < page[fragment + Fragments.ROWS]; i++) {
            Intent intent = INTENTS[page[at++]];
            int number = number();
            int share = number();
            LocalDate start = date(number());
            LocalDate end = date(number());
            String title = firstTitle;
            if (page[at] == Fragments.SAME) {
                at++;
            } else {
                title = text();
            }
            firstTitle = i == 0 ? title : firstTitle;
            Line line = new Line(text(), text(), text(), share, start, end);
            rows.add(new UnpackedRow(page[fragment + Fragments.SOURCE], number, intent, title, line));
        }
    }

    private int number() {
        at += 2;
        return Fragments.getInt(page, at - 2);
    }

    private @Nullable String text() {
        int length = page[at];
        at += 1 + length;
        return length == 0 ? null : new String(page, at - length, length);
    }

    private static @Nullable LocalDate date(int number) {
        if (number == DayRange.OPEN_START || number == DayRange.OPEN_END) {
            return null;
        }
        int slot = number & (DAYS.length - 1);
        Day day = DAYS[slot];
        if (day == null || day.number() != number) {
            day = new Day(number, LocalDate.ofEpochDay(number));
            DAYS[slot] = day;
        }
        return day.date();
    }

    /** A split's lines, unpacked on first use. Most splits of a correction are unchanged, and theirs never are. */
    private static final class PackedLines extends AbstractList<Line> {
        private final char[] fragments;
        private final int size;
        private volatile @Nullable List<Line> lines;

        PackedLines(char[] fragments, int size) {
            this.fragments = fragments;
            this.size = size;
        }

        @Override
        public Line get(int index) {
            return unpacked().get(index);
        }

        @Override
        public Iterator<Line> iterator() {
            return unpacked().iterator();
        }

        private List<Line> unpacked() {
            List<Line> unpacked = lines;
            if (unpacked == null) {
                unpacked = SplitUnpacker.lines(fragments);
                lines = unpacked;
            }
            return unpacked;
        }

        @Override
        public int size() {
            return size;
        }
    }
}
