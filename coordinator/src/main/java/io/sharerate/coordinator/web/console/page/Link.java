package io.sharerate.coordinator.web.console.page;

import io.sharerate.model.RightType;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.YearMonth;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** An address within the console. Whatever a parameter holds stays within that parameter. */
public final class Link {
    private final String path;
    private final Map<String, String> parameters;

    private Link(String path, Map<String, String> parameters) {
        this.path = path;
        this.parameters = parameters;
    }

    public static Link to(String path) {
        return new Link(path, Map.of());
    }

    public static Link editor(YearMonth month, String partner, String track, RightType right) {
        return to("/months/" + month + "/edit")
                .with("partner", partner)
                .with("track", track)
                .with("right", right);
    }

    /** With the parameter set or, for null or empty text, left out. */
    public Link with(String name, @Nullable Object value) {
        Map<String, String> changed = new LinkedHashMap<>(parameters);
        changed.put(name, Objects.toString(value, ""));
        changed.values().removeIf(String::isEmpty);
        return new Link(path, changed);
    }

    /** The same parameters at another path. */
    public Link at(String otherPath) {
        return new Link(otherPath, parameters);
    }

    public String href() {
        StringJoiner query = new StringJoiner("&", "?", "").setEmptyValue("");
        parameters.forEach((name, value) -> query.add(encode(name) + "=" + encode(value)));
        return path + query;
    }

    /** The address if it stays on this server, and otherwise the first page. */
    public static String local(@Nullable String address) {
        return address != null && address.matches("/(?!/)[!-~&&[^\\\\]]*") ? address : "/";
    }

    private static String encode(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8);
    }
}
