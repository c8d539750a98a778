package io.sharerate.coordinator.intake;

import io.sharerate.coordinator.edit.EditFinder;
import io.sharerate.coordinator.edit.SplitVersions;
import io.sharerate.coordinator.edit.StandingEdit;
import io.sharerate.coordinator.job.Job;
import io.sharerate.coordinator.job.JobSource;
import io.sharerate.coordinator.job.SplitEdit;
import io.sharerate.coordinator.job.SplitEdit.TypedLine;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.coordinator.store.MonthRepository;
import io.sharerate.coordinator.store.Snapshot;
import io.sharerate.model.Identifiers;
import io.sharerate.model.JobKind;
import io.sharerate.model.RightType;
import io.sharerate.model.Split;
import io.sharerate.sheet.value.Isrc;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Submits the jobs that edit a split or end an edit. What it refuses early, the planner checks again at the job's turn. */
@Component
public class EditLauncher {
    // These only bound what is stored with the job. The reader's checks follow.
    private static final int MAX_LINES = 1_000;
    private static final int MAX_TEXT = 500;
    private static final int MAX_DIGITS = 40;

    /** The parameters that name a split. */
    public record SplitName(
            @Nullable String partner,
            @Nullable String track,
            @Nullable RightType right) {}

    /** What an editor sends. */
    public record EditBody(
            @Nullable List<@Nullable TypedLine> lines,
            @Nullable String title,
            @Nullable String version) {}

    /**
     * A split as an edit would find it.
     *
     * @param readFrom the month's head, or its base if it lacks the catalog
     */
    public record Current(
            CatalogKey catalog,
            String trackId,
            Snapshot readFrom,
            @Nullable Split split,
            @Nullable StandingEdit edit) {}

    private final EditFinder finder;
    private final PartnerRepository partners;
    private final MonthRepository months;
    private final JobLauncher launcher;
    private final TransactionTemplate transaction;

    EditLauncher(
            EditFinder finder,
            PartnerRepository partners,
            MonthRepository months,
            JobLauncher launcher,
            TransactionTemplate transaction) {
        this.finder = finder;
        this.partners = partners;
        this.months = months;
        this.launcher = launcher;
        this.transaction = transaction;
    }

    public Current find(YearMonth month, SplitName name) {
        String partner = UserText.required("partner", name.partner(), Identifiers.MAX_PARTNER);
        String typed = UserText.required("track", name.track(), Identifiers.MAX_TRACK_ID);
        if (name.right() == null) {
            throw new RefusedException(ErrorCode.REQUIRED, UserText.subject("right"));
        }
        CatalogKey catalog = new CatalogKey(Objects.requireNonNull(partners.codeOf(partner)), name.right());
        Snapshot start = finder.startOfEdit(month, catalog);
        List<String> spellings = Isrc.storedSpellings(typed);
        Map<String, Split> stored = finder.splits(start, catalog, spellings, month);
        Map<String, StandingEdit> edits = finder.in(month, catalog);
        String track = spellings.stream()
                .filter(spelling -> stored.containsKey(spelling) || edits.containsKey(spelling))
                .findFirst()
                .orElse(Isrc.normalizeIfIsrc(typed));
        return new Current(catalog, track, start, stored.get(track), edits.get(track));
    }

    public Job edit(YearMonth month, SplitName name, EditBody body, JobParameters options, String actor) {
        months.requireOpen(month);
        UserText.required("note", options.note(), Integer.MAX_VALUE);
        List<@Nullable TypedLine> lines = Objects.requireNonNullElse(body.lines(), List.of());
        if (lines.isEmpty() || lines.size() > MAX_LINES) {
            throw new RefusedException(ErrorCode.EDIT_LINES, MAX_LINES);
        }
        Current current = find(month, name);
        SplitEdit edit = new SplitEdit(
                current.trackId(),
                current.catalog().right(),
                UserText.optional("title", body.title(), MAX_TEXT),
                lines.stream().map(EditLauncher::bounded).toList(),
                UserText.optional("version", body.version(), MAX_TEXT));
        requireVersion(edit, current.split());
        requireHolders(edit, current.split());
        return queue(month, JobKind.EDIT, current, edit, options, actor);
    }

    public Job end(YearMonth month, SplitName name, JobParameters options, String actor) {
        months.requireOpen(month);
        Current current = find(month, name);
        requireStanding(current.edit(), month, current.trackId());
        SplitEdit edit = new SplitEdit(current.trackId(), current.catalog().right(), null, List.of(), null);
        return queue(month, JobKind.END_EDIT, current, edit, options, actor);
    }

    /** Refuses an edit that would overwrite a change which its editor has not seen. */
    public static void requireVersion(SplitEdit edit, @Nullable Split current) {
        if (edit.version() != null && !edit.version().equals(SplitVersions.version(current))) {
            throw new RefusedException(ErrorCode.SPLIT_CHANGED, edit.trackId());
        }
    }

    public static StandingEdit requireStanding(@Nullable StandingEdit edit, YearMonth month, String track) {
        if (edit == null || edit.ended()) {
            throw new RefusedException(ErrorCode.NO_SUCH_EDIT, track, month);
        }
        return edit;
    }

    /** The reader misses a holder by the partner's other rows, and an edit brings none of those. */
    private static void requireHolders(SplitEdit edit, @Nullable Split current) {
        if (edit.lines().stream().allMatch(line -> line.holder() == null && line.holderName() == null)
                && SplitVersions.lines(current).stream()
                        .noneMatch(line -> line.holder() == null && line.holderName() == null)) {
            throw new RefusedException(ErrorCode.REQUIRED, UserText.subject("holder"));
        }
    }

    private Job queue(
            YearMonth month, JobKind kind, Current current, SplitEdit edit, JobParameters options, String actor) {
        JobSource source = JobSource.editing(current.catalog().partner(), edit);
        return transaction.execute(status -> {
            months.lock(month).requireOpen();
            return launcher.queue(month, kind, options.with(source), null, 1, actor);
        });
    }

    private static TypedLine bounded(@Nullable TypedLine line) {
        if (line == null) {
            throw new RefusedException(ErrorCode.EDIT_LINES, MAX_LINES);
        }
        BigDecimal share = line.share();
        if (share != null && (share.precision() > MAX_DIGITS || Math.abs((long) share.scale()) > MAX_DIGITS)) {
            throw new RefusedException(ErrorCode.TOO_LONG, UserText.subject("share"), MAX_DIGITS);
        }
        return new TypedLine(
                UserText.optional("role", line.role(), MAX_TEXT),
                UserText.optional("holder", line.holder(), MAX_TEXT),
                UserText.optional("holderName", line.holderName(), MAX_TEXT),
                share,
                line.startDate(),
                line.endDate());
    }
}
