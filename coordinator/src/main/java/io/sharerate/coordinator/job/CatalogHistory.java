package io.sharerate.coordinator.job;

import io.sharerate.coordinator.job.CatalogSource.Sent;
import io.sharerate.model.JobKind;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the jobs that completed on one catalog of a month add up to, leaving out those that were taken back. */
public final class CatalogHistory {

    /**
     * One completed job.
     *
     * @param revision the month's head when it completed
     * @param sourceRevision the one that it undid or restored
     * @param before how many splits the catalog had
     * @param source null for a job that brings no rates, and for an upload to release 0.1.0
     */
    public record Entry(
            long job,
            JobKind kind,
            int revision,
            boolean madeRevision,
            int sourceRevision,
            long before,
            long after,
            @Nullable CatalogSource source) {

        /** Whether it gave rates to a catalog that had none. */
        public boolean startedCatalog() {
            return (kind == JobKind.UPLOAD || kind == JobKind.CARRY_FORWARD || kind.isEdit())
                    && before == 0
                    && after > 0;
        }

        Sent sent() {
            if (kind == JobKind.DELETE || kind == JobKind.CARRY_FORWARD) {
                return Sent.ALL;
            }
            return source == null ? Sent.NONE : source.sent();
        }

        private boolean takesBack() {
            return kind == JobKind.UNDO || kind == JobKind.RESTORE;
        }
    }

    private final YearMonth month;
    private final List<Entry> entries;
    private final List<Entry> standing;
    private final List<Entry> uploads = new ArrayList<>();
    private boolean begun;
    private boolean inherits;
    private @Nullable YearMonth fixedBase;
    private @Nullable YearMonth carriedFrom;
    private @Nullable Entry lastReadOfBase;

    /** The entries come in the order in which their jobs completed. */
    public CatalogHistory(YearMonth month, List<Entry> entries) {
        this(month, entries, standing(entries));
    }

    private CatalogHistory(YearMonth month, List<Entry> entries, List<Entry> standing) {
        this.month = month;
        this.entries = entries;
        this.standing = standing;
        standing.forEach(this::apply);
    }

    /** As if the job had never run. */
    public CatalogHistory without(long jobId) {
        return new CatalogHistory(
                month,
                entries,
                standing.stream().filter(other -> other.job() != jobId).toList());
    }

    /** As it will be once the job that made this revision is undone. */
    public CatalogHistory undoing(int revision) {
        List<Entry> all = new ArrayList<>(entries);
        all.add(new Entry(0, JobKind.UNDO, Integer.MAX_VALUE, false, revision, splits(), splits(), null));
        return new CatalogHistory(month, all);
    }

    /** The jobs that were not taken back, in their order, without the undos and restores themselves. */
    public List<Entry> standing() {
        return standing;
    }

    /** Whether all that has changed the catalog since this revision is edits, and their ends and undos. */
    public boolean onlyEditedSince(int revision) {
        return entries.stream()
                .filter(job -> job.madeRevision() && job.revision() > revision)
                .allMatch(this::isOfEdit);
    }

    private boolean isOfEdit(Entry job) {
        return switch (job.kind()) {
            case UNDO -> maker(job.sourceRevision()).filter(this::isOfEdit).isPresent();
            // All that a refresh can bring to a catalog that inherits nothing.
            case REFRESH -> !inherits;
            default -> job.kind().isEdit();
        };
    }

    public List<Entry> entries() {
        return entries;
    }

    /** The job that made this revision, if it had the catalog in its scope. */
    public Optional<Entry> maker(int revision) {
        return entries.stream()
                .filter(job -> job.madeRevision() && job.revision() == revision)
                .findFirst();
    }

    public long splits() {
        return entries.isEmpty() ? 0 : entries.get(entries.size() - 1).after();
    }

    /** Whether the catalog is empty because a job that still stands removed its rates. */
    public boolean wasEmptied() {
        return begun && splits() == 0;
    }

    /** Whether the splits that no {@link #uploads} spoke for are the base's. */
    public boolean inherits() {
        return inherits;
    }

    /** The uploads since the catalog was started or carried forward. */
    public List<Entry> uploads() {
        return uploads;
    }

    public @Nullable YearMonth fixedBase() {
        return fixedBase;
    }

    /** The month that the catalog was carried forward from, or null once the partner has sent anything. */
    public @Nullable YearMonth carriedFrom() {
        return carriedFrom;
    }

    public boolean stands(Entry job) {
        return job.takesBack() || standing.contains(job);
    }

    /** The later jobs on the catalog that were not taken back, other than refreshes. */
    public List<Entry> after(Entry job) {
        return entries.subList(entries.indexOf(job) + 1, entries.size()).stream()
                .filter(later -> later.kind() != JobKind.REFRESH && standing.contains(later))
                .toList();
    }

    /** Whether the base was last read after all of this many jobs of earlier months, and nothing taken back or edited since. */
    public boolean hasSeen(int earlierJobs) {
        CatalogSource source = lastReadOfBase == null ? null : lastReadOfBase.source();
        return source != null
                && Integer.valueOf(earlierJobs).equals(source.earlierJobs())
                && entries.stream()
                        .skip(entries.indexOf(lastReadOfBase))
                        .noneMatch(job -> job.takesBack() || job.kind().isEdit());
    }

    private void apply(Entry job) {
        CatalogSource source = job.source();
        YearMonth base = source == null ? null : source.base();
        if (job.kind() == JobKind.REFRESH) {
            lastReadOfBase = job;
            carriedFrom = carriedFrom == null || base == null ? carriedFrom : base;
            return;
        }
        if (job.kind().isEdit() && job.before() == 0 && job.after() == 0) {
            return;
        }
        if (job.kind() == JobKind.CARRY_FORWARD || !begun) {
            uploads.clear();
            // Rates copied from a later month do not follow it, or two months could follow each other.
            inherits = base == null || base.isBefore(month);
            fixedBase = source != null && source.fixedBase() ? base : null;
            lastReadOfBase = job;
        }
        if (job.kind().isEdit()) {
            // An edit is not the partner's file.
            carriedFrom = begun ? carriedFrom : base;
        } else {
            carriedFrom = job.kind() == JobKind.CARRY_FORWARD ? base : null;
        }
        if (job.kind() != JobKind.CARRY_FORWARD) {
            uploads.add(job);
            inherits &= job.sent() == Sent.LISTED || job.sent() == Sent.ALL_BUT_LISTED;
        }
        begun |= job.before() > 0 || job.after() > 0;
    }

    /** Replays the undos and restores, which can themselves be taken back. */
    private static List<Entry> standing(List<Entry> entries) {
        List<BitSet> states = new ArrayList<>(List.of(new BitSet()));
        for (int n = 0; n < entries.size(); n++) {
            Entry job = entries.get(n);
            BitSet state = (BitSet) states.get(n).clone();
            if (job.takesBack()) {
                takeBack(job, entries.subList(0, n), states, state);
            } else if (job.kind() != JobKind.CARRY_FORWARD || job.after() > 0) {
                state.set(n);
            }
            states.add(state);
        }
        return states.get(entries.size()).stream().mapToObj(entries::get).toList();
    }

    /** {@code states} has the jobs that stood before each entry. */
    private static void takeBack(Entry job, List<Entry> earlier, List<BitSet> states, BitSet state) {
        if (job.kind() == JobKind.RESTORE) {
            int kept = (int) earlier.stream()
                    .filter(other -> other.revision() <= job.sourceRevision())
                    .count();
            state.clear();
            state.or(states.get(kept));
            return;
        }
        for (int n = 0; n < earlier.size(); n++) {
            if (earlier.get(n).madeRevision() && earlier.get(n).revision() == job.sourceRevision()) {
                BitSet before = states.get(n);
                BitSet changed = (BitSet) before.clone();
                changed.xor(states.get(n + 1));
                changed.stream().forEach(other -> state.set(other, before.get(other)));
            }
        }
    }
}
