package io.sharerate.sheet.split;

import io.sharerate.model.Identifiers;
import io.sharerate.model.RightType;
import io.sharerate.sheet.Cause;
import io.sharerate.sheet.Limits;
import io.sharerate.sheet.PartnerDirectory;
import io.sharerate.sheet.format.FileRefusedException;
import io.sharerate.sheet.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The partners of one upload. An unknown one keeps the spelling that comes first in the files. */
public final class UploadPartners {
    private final PartnerDirectory directory;
    private final Map<String, UploadPartner> byFoldedCode = new HashMap<>();
    private final List<UploadPartner> all = new ArrayList<>();
    private boolean allPartial;

    public UploadPartners(PartnerDirectory directory) {
        this.directory = directory;
    }

    public UploadPartner resolve(String spelling) {
        PartnerDirectory.KnownPartner known = directory.partner(spelling);
        String code = known == null ? spelling : known.code();
        return byFoldedCode.computeIfAbsent(Identifiers.fold(known == null ? Text.narrow(code) : code), folded -> {
            if (all.size() == Limits.PARTNERS) {
                throw new FileRefusedException(Cause.TOO_MANY_PARTNERS, Limits.PARTNERS);
            }
            UploadPartner partner = new UploadPartner(all.size(), code, known);
            all.add(partner);
            return partner;
        });
    }

    public void markAllPartial() {
        allPartial = true;
    }

    /** The partners, in the order of their IDs. */
    public List<UploadPartner> all() {
        return all;
    }

    public SortedMap<String, Set<RightType>> named() {
        SortedMap<String, Set<RightType>> named = new TreeMap<>(Identifiers::compare);
        all.stream()
                .filter(partner -> !partner.rights.isEmpty())
                .forEach(partner -> named.put(partner.code(), partner.rights));
        return named;
    }

    public Set<String> partial() {
        return all.stream()
                .filter(partner -> allPartial || partner.partial)
                .map(UploadPartner::code)
                .collect(Collectors.toUnmodifiableSet());
    }

    /** By id, each partner's place in the order of codes. */
    int[] ranks() {
        List<UploadPartner> sorted = all.stream()
                .sorted(Comparator.comparing(UploadPartner::code, Identifiers::compare))
                .toList();
        int[] ranks = new int[all.size()];
        for (int rank = 0; rank < ranks.length; rank++) {
            ranks[sorted.get(rank).id] = rank;
        }
        return ranks;
    }
}
