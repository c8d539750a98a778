package io.sharerate.coordinator.store;

import io.sharerate.model.RightType;
import io.sharerate.service.Sql;
import java.time.YearMonth;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Which rows of {@code split} a cursor reads, and what of them. */
public final class SplitQuery {
    final @Nullable String partner;
    final StringJoiner conditions = new StringJoiner(" AND ");
    final Map<String, Object> parameters = new HashMap<>();
    boolean titles = true;

    @Nullable
    YearMonth carriedTo;

    /** @param partner null for all */
    public SplitQuery(Slice slice, @Nullable String partner) {
        this.partner = partner;
        where("s.month = :month", Map.of("month", slice.month().toString()));
        where(
                "s.added_in BETWEEN :addedFrom AND :addedTo",
                Map.of("addedFrom", slice.addedFrom(), "addedTo", slice.addedTo()));
        where(
                "s.removed_in BETWEEN :removedFrom AND :removedTo",
                Map.of("removedFrom", slice.removedFrom(), "removedTo", slice.removedTo()));
        if (partner != null) {
            where("s.partner = :partner", Map.of("partner", partner));
        }
    }

    /** Of up to {@link Sql#IN_LIST} partners. */
    public static SplitQuery ofPartners(Slice slice, List<String> partners) {
        return partners.size() == 1
                ? new SplitQuery(slice, partners.get(0))
                : new SplitQuery(slice, null).where("s.partner IN (:partners)", Map.of("partners", partners));
    }

    public SplitQuery rights(Collection<RightType> rights) {
        return where(
                "s.right_type IN (:rights)",
                Map.of("rights", rights.stream().map(RightType::name).toList()));
    }

    /** Only the splits with a line that does not apply on every day of both months. */
    public SplitQuery datedWithin(YearMonth one, YearMonth other) {
        List<YearMonth> both = List.of(one, other);
        return where(
                FilledColumns.laterOrDated("l.start_date > :earliest OR l.end_date < :latest"),
                Map.of(
                        "earliest",
                        Collections.min(both).atDay(1),
                        "latest",
                        Collections.max(both).atEndOfMonth()));
    }

    /** Only the splits with a line in their month whose holder has this ID, or has none and this name. */
    public SplitQuery heldBy(String holder) {
        return where(LineRepository.anyLine("COALESCE(l.holder, l.holder_name) = :holder"), Map.of("holder", holder));
    }

    /** Titles are most of a row, and finding a change needs none. */
    public SplitQuery titles(boolean needed) {
        titles = needed;
        return this;
    }

    /** Also reads {@link StoredSplit#remaining} for the splits whose stored lines this month cannot share. */
    public SplitQuery carriedTo(@Nullable YearMonth month) {
        carriedTo = month;
        return this;
    }

    private SplitQuery where(String condition, Map<String, Object> values) {
        conditions.add(condition);
        parameters.putAll(values);
        return this;
    }
}
