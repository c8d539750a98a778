package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.partner.LayoutRepository;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.partner.PartnerDetails;
import io.sharerate.coordinator.partner.PartnerEditor;
import io.sharerate.coordinator.partner.PartnerImporter;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.Paging;
import io.sharerate.coordinator.web.console.page.Redirect;
import io.sharerate.coordinator.web.console.page.TemplateView;
import io.sharerate.coordinator.web.console.page.Ui;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.multipart.MultipartFile;
import org.springframework.web.servlet.View;

/** Partners, and the layouts saved for their files. */
@Controller
class PartnerPages {
    /** {@code spellings} has one to a line. A box that is not ticked is not sent. */
    record Form(
            @Nullable String name,
            @Nullable String spellings,
            @Nullable Boolean active,
            @Nullable Scope defaultScope,
            @Nullable RightType defaultRight,
            @Nullable Boolean mustTotal100) {
        PartnerDetails details() {
            return new PartnerDetails(
                    name,
                    Objects.toString(spellings, "").lines().toList(),
                    Boolean.TRUE.equals(active),
                    defaultScope,
                    defaultRight,
                    mustTotal100);
        }
    }

    private final PartnerRepository partners;
    private final PartnerEditor editor;
    private final PartnerImporter importer;
    private final LayoutRepository layouts;

    PartnerPages(PartnerRepository partners, PartnerEditor editor, PartnerImporter importer, LayoutRepository layouts) {
        this.partners = partners;
        this.editor = editor;
        this.importer = importer;
        this.layouts = layouts;
    }

    @GetMapping("/partners")
    TemplateView list(@RequestParam(defaultValue = "") String search, Paging paging) {
        return new TemplateView("partner/list")
                .with("partners", paging.cut(partners.directory().search(search)))
                .with("layouts", layouts.list(null))
                .with("paging", paging);
    }

    @GetMapping("/partners/edit")
    TemplateView edit(@RequestParam @Nullable String code) {
        String known = partners.codeOf(code);
        return new TemplateView("partner/edit")
                .with("partner", known == null ? null : partners.directory().find(known))
                .with(
                        "stillUsed",
                        known == null ? null : partners.stillUsed(known).orElse(null))
                .with(
                        "others",
                        known == null
                                ? List.of()
                                : partners.directory()
                                        .only(other -> !other.equals(known))
                                        .all());
    }

    @PostMapping("/partners/edit")
    Redirect save(@RequestParam String code, @RequestParam @Nullable FormSnapshot seen, Form form, Principal user) {
        // Saving replaces every detail, which nobody who adds a partner means to do to another.
        Partner saved = seen == null
                ? editor.add(code, form.details(), user.getName())
                : editor.put(code, form.details(), seen, user.getName());
        return Redirect.goTo("/partners").saying("partners.saved", saved.code());
    }

    @PostMapping("/partners/remove")
    Redirect remove(@RequestParam String code, @RequestParam String into, Principal user) {
        editor.remove(code, into.isEmpty() ? null : into, user.getName());
        return Redirect.goTo("/partners").saying(into.isEmpty() ? "partners.removed" : "partners.merged", code, into);
    }

    @GetMapping("/partners/import")
    TemplateView askToImport() {
        return new TemplateView("partner/importSheet");
    }

    /** Answers with a preview, until the file is sent with the fingerprint of the very changes that it makes. */
    @PostMapping("/partners/import")
    View importSheet(
            @RequestPart MultipartFile file,
            @RequestParam @Nullable String encoding,
            @RequestParam @Nullable String fingerprint,
            Principal user,
            HttpServletRequest request)
            throws IOException {
        PartnerImporter.Imported imported = importer.importFile(
                file, encoding, changes -> PartnerImporter.fingerprint(changes).equals(fingerprint), user.getName());
        return imported.applied()
                ? Redirect.goTo("/partners")
                        .saying("partners.imported", imported.added(), imported.changed(), imported.unchanged())
                : new TemplateView(Ui.isScripted(request) ? "partner/importPreview" : "partner/importSheet")
                        .with("preview", imported);
    }

    @PostMapping("/layouts/delete")
    Redirect deleteLayout(
            @RequestParam String partner,
            @RequestParam String layout,
            @RequestParam FormSnapshot seen,
            Principal user) {
        layouts.delete(partner, layout, seen, user.getName());
        return Redirect.goTo("/partners").saying("layouts.deleted", partner);
    }
}
