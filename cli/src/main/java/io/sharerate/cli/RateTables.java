package io.sharerate.cli;

import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Prints the API's answers that hold rates. */
final class RateTables {
    private RateTables() {}

    /** One row for each line of each split. */
    static void rates(JsonNode found) {
        ObjectNode page = JsonMapper.shared()
                .createObjectNode()
                .put("more", found.path("more").asBoolean(false));
        ArrayNode rows = page.putArray("items");
        for (JsonNode split : found.path("items")) {
            split.path("lines")
                    .forEach(line -> rows.addObject().setAll((ObjectNode) split).set("line", line));
        }
        TextTable.of(
                        "partner",
                        "trackId",
                        "title",
                        "rightType",
                        "line/holder",
                        "line/holderName",
                        "line/role",
                        "line/share",
                        "line/startDate",
                        "line/endDate")
                .withoutEmptyColumns()
                .print(page);
    }

    /** Under each split, its lines before ({@code -}) and after ({@code +}). */
    static void differences(JsonNode page) {
        for (JsonNode split : page.path("items")) {
            Terminal.print(TextTable.words(split, "change", "partner", "trackId", "rightType"));
            side("-", split.path("before"));
            side("+", split.path("after"));
        }
        TextTable.printExtent(page);
    }

    static void versions(JsonNode page) {
        for (JsonNode version : page.path("items")) {
            JsonNode removed = version.path("removed");
            Terminal.print(TextTable.words(version, "month", "rate/partner", "rate/rightType") + ": added"
                    + event(version.path("added")) + (removed.isObject() ? ", removed" + event(removed) : ""));
            side(" ", version.path("rate"));
        }
        TextTable.printExtent(page);
    }

    static void holders(JsonNode page) {
        TextTable.of("partner", "holder", "holderName", "gained", "lost", "raised", "lowered", "reworded")
                .print(page);
    }

    static void overClaims(JsonNode page) {
        TextTable.of("trackId", "title", "rightType", "total", "partners")
                .and("DAYS", RateTables::periods)
                .print(page);
    }

    static void shortfalls(JsonNode page) {
        TextTable.of("trackId", "title", "rightType", "cause", "total", "partners")
                .and("DAYS", RateTables::periods)
                .print(page);
    }

    private static String periods(JsonNode row) {
        return row.path("periods")
                .valueStream()
                .map(period -> period.path("firstDay").asString() + " to "
                        + period.path("lastDay").asString())
                .collect(Collectors.joining(", "));
    }

    private static String event(JsonNode event) {
        return " in revision " + event.path("revision") + " by job " + event.path("job");
    }

    static void side(String sign, JsonNode side) {
        for (JsonNode line : side.path("lines")) {
            String period = TextTable.text(line.path("startDate")) + ".." + TextTable.text(line.path("endDate"));
            Terminal.print("  %s %10s%%  %s  %s  %s"
                    .formatted(
                            sign,
                            TextTable.text(line.path("share")),
                            TextTable.words(line, "holder", "holderName", "role"),
                            period.equals("..") ? "" : period,
                            TextTable.text(side.path("title")))
                    .stripTrailing());
        }
    }
}
