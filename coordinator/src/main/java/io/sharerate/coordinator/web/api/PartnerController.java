package io.sharerate.coordinator.web.api;

import io.sharerate.coordinator.partner.LayoutRepository;
import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.partner.PartnerDetails;
import io.sharerate.coordinator.partner.PartnerEditor;
import io.sharerate.coordinator.partner.PartnerImporter;
import io.sharerate.coordinator.partner.PartnerRepository;
import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.request.Page;
import io.sharerate.coordinator.request.Paging;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.security.Principal;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RequestPart;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.multipart.MultipartFile;

@RestController
@RequestMapping("/api")
@Tag(name = "Partners")
class PartnerController {
    private final PartnerRepository partners;
    private final PartnerEditor editor;
    private final PartnerImporter importer;
    private final LayoutRepository layouts;

    PartnerController(
            PartnerRepository partners, PartnerEditor editor, PartnerImporter importer, LayoutRepository layouts) {
        this.partners = partners;
        this.editor = editor;
        this.importer = importer;
        this.layouts = layouts;
    }

    @GetMapping("/partners")
    @Operation(summary = "The partners by code; with search, those whose code, name or spelling holds that text")
    Page<Partner> partners(@RequestParam(defaultValue = "") String search, @ParameterObject Paging paging) {
        return paging.cut(partners.directory().search(search));
    }

    @PutMapping("/partners")
    @Operation(summary = "Add a partner, or replace its details")
    Partner putPartner(@RequestParam String code, @RequestBody PartnerDetails details, Principal user) {
        return editor.put(code, details, FormSnapshot.NONE, user.getName());
    }

    @DeleteMapping("/partners")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Remove a partner that has no rates left; with into, make it a spelling of that partner")
    void removePartner(@RequestParam String code, @RequestParam @Nullable String into, Principal user) {
        editor.remove(code, into, user.getName());
    }

    @PostMapping(path = "/partners/import", consumes = MediaType.MULTIPART_FORM_DATA_VALUE)
    @Operation(
            summary =
                    "Add and change the partners that a sheet lists: all of them, or none; with check, only show what would change")
    PartnerImporter.Imported importPartners(
            @RequestPart MultipartFile file,
            @RequestParam @Nullable String encoding,
            @RequestParam(defaultValue = "false") boolean check,
            Principal user)
            throws IOException {
        return importer.importFile(file, encoding, changes -> !check, user.getName());
    }

    @GetMapping("/layouts")
    @Operation(summary = "The read settings that were saved for partners' next files")
    Page<LayoutRepository.Saved> layouts(@RequestParam @Nullable String partner, @ParameterObject Paging paging) {
        return paging.cut(layouts.list(partners.codeOf(partner)));
    }

    @DeleteMapping("/layouts")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(summary = "Forget a saved layout")
    void deleteLayout(@RequestParam String partner, @RequestParam String layout, Principal user) {
        layouts.delete(
                Objects.requireNonNullElse(partners.codeOf(partner), partner),
                layout,
                FormSnapshot.NONE,
                user.getName());
    }
}
