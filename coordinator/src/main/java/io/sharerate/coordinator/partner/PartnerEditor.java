package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.access.AuditDetail;
import io.sharerate.coordinator.access.AuditLog;
import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.coordinator.request.UserText;
import io.sharerate.model.Identifiers;
import io.sharerate.sheet.text.Text;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** An admin's changes to partners, each with its entry in the audit log. */
@Component
public class PartnerEditor {
    private final PartnerRepository partners;
    private final LayoutRepository layouts;
    private final TransactionTemplate transaction;
    private final AuditLog audit;
    private final PastInstallation past;

    PartnerEditor(
            PartnerRepository partners,
            LayoutRepository layouts,
            TransactionTemplate transaction,
            AuditLog audit,
            PastInstallation past) {
        this.partners = partners;
        this.layouts = layouts;
        this.transaction = transaction;
        this.audit = audit;
        this.past = past;
    }

    /** Adds a partner that must be new. */
    public Partner add(String code, PartnerDetails details, String actor) {
        return put(code, details, actor, known -> {
            if (known.find(Text.clean(code)) != null) {
                throw new RefusedException(ErrorCode.PARTNER_EXISTS, code);
            }
        });
    }

    /** Adds a partner, or replaces all its details. */
    public Partner put(String code, PartnerDetails details, FormSnapshot seen, String actor) {
        return put(code, details, actor, known -> seen.requireUnchanged(new PartnerEdits(known).current(code)));
    }

    private Partner put(String code, PartnerDetails details, String actor, Consumer<KnownPartners> check) {
        return transaction.execute(status -> {
            KnownPartners before = partners.lock();
            check.accept(before);
            PartnerEdits edits = new PartnerEdits(before);
            Partner partner = details.over(Partner.unedited(edits.current(code).code()));
            edits.add(partner);
            RefusedException clash = edits.clashes().get(partner.code());
            if (clash != null) {
                throw clash;
            }
            partners.store(edits.all());
            past.addVersion(List.of(partner));
            record("partner.edit", before, partner, actor);
            return partner;
        });
    }

    /**
     * Removes a partner that has no rates left. Its revisions and jobs keep its code.
     *
     * @param into the partner that takes over its code and spellings as spellings, if any
     */
    public void remove(String code, @Nullable String into, String actor) {
        transaction.executeWithoutResult(status -> {
            KnownPartners before = partners.lock();
            // Not by a spelling: asked twice, that would remove the partner that took it over.
            Partner removed = new PartnerEdits(before).current(code);
            if (!removed.equals(before.find(removed.code()))) {
                throw new RefusedException(ErrorCode.NO_SUCH_PARTNER, removed.code());
            }
            String heir =
                    into == null ? null : before.codeOf(UserText.required("partner", into, Identifiers.MAX_PARTNER));
            if (removed.code().equals(heir)) {
                throw new RefusedException(ErrorCode.PARTNER_INTO_ITSELF, heir);
            }
            partners.stillUsed(removed.code()).ifPresent(refusal -> {
                throw refusal;
            });
            layouts.list(removed.code())
                    .forEach(saved -> layouts.delete(saved.partner(), saved.layout(), FormSnapshot.NONE, actor));
            partners.delete(removed.code());
            audit.record(actor, "partner.remove", removed.code(), new AuditDetail().with("spellingOf", heir));
            if (heir != null) {
                Partner right = Objects.requireNonNull(before.find(heir));
                store(
                        "partner.edit",
                        before,
                        List.of(PartnerDetails.NONE
                                .withSpellings(right.spellings())
                                .withSpellings(removed.allSpellings())
                                .over(right)),
                        actor);
            }
        });
    }

    /** Stores partners, and records those that differ. The caller holds the lock that gave it {@code before}. */
    void store(String action, KnownPartners before, List<Partner> edited, String actor) {
        List<Partner> different = edited.stream()
                .filter(partner -> !partner.equals(before.find(partner.code())))
                .toList();
        partners.store(edited);
        past.addVersion(different);
        different.forEach(partner -> record(action, before, partner, actor));
    }

    private void record(String action, KnownPartners before, Partner partner, String actor) {
        Partner was = before.find(partner.code());
        audit.record(
                actor,
                action,
                partner.code(),
                new AuditDetail()
                        .with("newPartner", was == null)
                        .withChanges(Objects.requireNonNullElse(was, Partner.unedited(partner.code())), partner));
    }
}
