package io.sharerate.system.console;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Tells which template the browser shows: by its route where the controller names only one, and else by its markup. */
final class PageTemplates {
    /** A mark goes before the route, so one that is also on another template's page makes that one seem unseen. */
    private static final Map<String, String> BY_MARK = Map.of(
            "form[action$='/undo']", "month/change",
            "form.filters:has([name=track][required]):has(select[name=right])", "edit/choose",
            "#lines", "edit/editor",
            "a[href*='/holder.xlsx']", "track/holder",
            "main:has(#answer .bad):has(.crumbs) [name=holder]", "track/holderRefused",
            ".secret", "access/issued",
            ".narrow form[action='/tokens']", "access/tokenRefused",
            ".answer [name=fingerprint]", "partner/importPreview",
            ".narrow > .bad + p > a[href='/']", "failure",
            ".answer > .bad", "part/refusal");

    private final Map<String, String> byRoute;

    PageTemplates() throws IOException {
        byRoute = MappedRoutes.soleTemplates();
    }

    /** None for a page that neither tells. */
    List<String> shownBy(Browser browser) {
        List<String> marked =
                browser.present(BY_MARK.keySet()).stream().map(BY_MARK::get).toList();
        if (!marked.isEmpty() || browser.status() != 200) {
            return marked;
        }
        String path = browser.path().replaceFirst("\\?.*", "");
        return byRoute.keySet().stream()
                .filter(route -> path.matches(route.replaceAll("\\{\\w+}", "[^/]+")))
                .map(byRoute::get)
                .toList();
    }
}
