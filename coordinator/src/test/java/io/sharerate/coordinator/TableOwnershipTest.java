package io.sharerate.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reads the SQL in the source, to hold each table's writes to one package. */
class TableOwnershipTest {
    private static final Path SOURCE = Path.of("src/main/java/io/sharerate/coordinator");

    /** Stands for a table whose name is put together at run time, which this test cannot check. */
    private static final String COMPUTED = "?";

    /** The rows of {@code counter} have nothing in common, so each has an owner of its own. */
    private static final Map<String, String> OWNERS = Map.of(
            "access",
            "account account_partner account_lockout account_sso audit audit_data audit_link settings token token_use",
            "partner",
            "layout layout_confirmation layout_version partner partner_version partner_added partner_default_right partner_spelling counter:partner_changes ?",
            "messaging",
            "notice outbox",
            "store",
            "catalog head month pin revision counter:heartbeat counter:lines_id",
            "job",
            "chunk chunk_payload execution held_plan job job_catalog job_catalog_base job_not_carried job_report job_sender job_source job_track job_upload preview preview_page step",
            "edit",
            "job_edit",
            "saga",
            "worker",
            "closing",
            "closure",
            "intake",
            "upload upload_content upload_part",
            // Spring Session names its own tables.
            "web",
            "?");

    private static final Pattern WRITE = Pattern.compile(
            "(?:(?:INSERT|REPLACE)(?: IGNORE)? INTO |DELETE FROM |(?<!KEY |FOR )UPDATE |\\brows\\.insert\\(\\s*\"?)(\\w*)");

    /** In an update of a join, the table that is written is the one whose alias follows SET. */
    private static final Pattern JOINED = Pattern.compile("[^\"]*?JOIN (\\w+) (\\w+) [^\"]*?SET \\2\\.");

    private static final Pattern COUNTER = Pattern.compile("[^']*'(\\w+)'");

    @Test
    void eachTableIsWrittenByOnePackage() throws IOException {
        Map<String, Set<String>> written = new HashMap<>();
        try (Stream<Path> files = Files.walk(SOURCE)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                for (String table : tablesWritten(Files.readString(file))) {
                    written.computeIfAbsent(SOURCE.relativize(file).getName(0).toString(), name -> new TreeSet<>())
                            .add(table);
                }
            }
        }
        Map<String, Set<String>> owned = new HashMap<>();
        OWNERS.forEach((name, tables) -> owned.put(name, new TreeSet<>(List.of(tables.split(" ", -1)))));

        assertThat(written).containsExactlyInAnyOrderEntriesOf(owned);
        assertThat(owned.values().stream().flatMap(Set::stream).filter(table -> !table.equals(COMPUTED)))
                .doesNotHaveDuplicates();
    }

    private static List<String> tablesWritten(String source) {
        return WRITE.matcher(source)
                .results()
                .map(write -> {
                    String table = write.group(1);
                    Matcher joined = JOINED.matcher(source).region(write.end(), source.length());
                    Matcher counter = COUNTER.matcher(source).region(write.end(), source.length());
                    if (table.equals("counter") && counter.lookingAt()) {
                        return "counter:" + counter.group(1);
                    }
                    return table.isEmpty() ? COMPUTED : joined.lookingAt() ? joined.group(1) : table;
                })
                .toList();
    }
}
