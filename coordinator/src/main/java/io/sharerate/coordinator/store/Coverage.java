package io.sharerate.coordinator.store;

import io.sharerate.coordinator.partner.KnownPartners;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.model.RightType;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which partners have rates for which rights in each month's head, and so which have not sent yet. */
public final class Coverage {
    /**
     * All of one partner's splits for one right in one month.
     *
     * @param carriedFrom the month that it was carried forward from, as long as the partner has sent nothing of it
     */
    public record Catalog(
            String partner,
            RightType rightType,
            long splits,
            @Nullable YearMonth carriedFrom) {}

    /**
     * An active partner that has not sent all that it is expected to.
     *
     * @param lastMonth the latest earlier month that has these rights; null if the partner has never sent anything
     * @param rights those that it had then and lacks now
     */
    public record Missing(
            String partner, @Nullable String name, @Nullable YearMonth lastMonth, List<RightType> rights) {}

    private final KnownPartners directory;
    private final Map<String, YearMonth> added;
    private final Map<YearMonth, List<Catalog>> byMonth = new HashMap<>();
    private final Map<String, TreeMap<YearMonth, Set<RightType>>> byPartner = new HashMap<>();

    /** @param added the month in which each partner became known */
    public Coverage(KnownPartners directory, Map<String, YearMonth> added) {
        this.added = added;
        this.directory = directory;
    }

    public void add(YearMonth month, Catalog catalog) {
        byMonth.computeIfAbsent(month, unseen -> new ArrayList<>()).add(catalog);
        byPartner
                .computeIfAbsent(catalog.partner(), unseen -> new TreeMap<>())
                .computeIfAbsent(month, unseen -> EnumSet.noneOf(RightType.class))
                .add(catalog.rightType());
    }

    public List<Catalog> catalogs(YearMonth month) {
        return byMonth.getOrDefault(month, List.of());
    }

    public List<Missing> missing(YearMonth month) {
        return directory.all().stream()
                .filter(Partner::active)
                .flatMap(partner -> missing(partner, month).stream())
                .toList();
    }

    private Optional<Missing> missing(Partner partner, YearMonth month) {
        TreeMap<YearMonth, Set<RightType>> sent = byPartner.get(partner.code());
        if (sent == null) {
            return month.isBefore(added.getOrDefault(partner.code(), month))
                    ? Optional.empty()
                    : Optional.of(new Missing(partner.code(), partner.name(), null, List.of()));
        }
        Map.Entry<YearMonth, Set<RightType>> last = sent.lowerEntry(month);
        Set<RightType> now = sent.getOrDefault(month, Set.of());
        if (last == null || now.contains(RightType.ALL)) {
            return Optional.empty();
        }
        // A partner that used to name no right, and now names some, lacks nothing.
        List<RightType> lacking = last.getValue().stream()
                .filter(right -> right == RightType.ALL ? now.isEmpty() : !now.contains(right))
                .toList();
        return lacking.isEmpty()
                ? Optional.empty()
                : Optional.of(new Missing(partner.code(), partner.name(), last.getKey(), lacking));
    }
}
