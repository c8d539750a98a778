package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.JobStatus;
import io.sharerate.system.harness.Api;
import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.springframework.web.util.HtmlUtils;
import tools.jackson.databind.JsonNode;

/** A test with a partner of its own, and an admin who reads the console's pages. */
abstract class ClerkTestBase extends SystemTest {
    protected final String partner = Stack.freshPartner();
    protected final String monthPage = "/months/" + month;
    protected Visitor clerk;

    /** Not before the stack is healed. */
    @BeforeEach
    final void signIn() {
        clerk = new Visitor(api.url()).signIn("token=" + stack.token());
    }

    @AfterEach
    final void restoreSettings() {
        api.patch("/api/settings", "revisionDays=-1", "uploadDays=-1", "payloadHours=24", "separateApprover=false")
                .expect(200);
    }

    /** Rows of {@code partner,track_id,holder,share}, in which {@code @} stands for this test's partner. */
    protected Path rates(String... rows) throws IOException {
        return Files.writeString(
                Files.createTempFile(folder, "rates", ".csv"),
                "right_type,partner,track_id,holder,share\nMASTER,"
                        + String.join("\nMASTER,", rows).replace("@", partner) + "\n");
    }

    protected long publish(String... rows) throws IOException {
        return api.publish(month, rates(rows)).path("id").asLong();
    }

    protected long awaitingReview(Api as, String... rows) throws IOException {
        long job = as.upload(month, rates(rows), "review=true").jobId();
        api.awaitStatus(job, JobStatus.AWAITING_APPROVAL);
        return job;
    }

    protected String page(String path, String... parameters) {
        return clerk.read(path, parameters);
    }

    /** The address of the page's link with these words. */
    protected static String link(String page, String words) {
        Matcher found =
                Pattern.compile("href=\"([^\"]+)\">" + Pattern.quote(words)).matcher(page);
        assertThat(found.find()).as("%s in %s", words, page).isTrue();
        return HtmlUtils.htmlUnescape(found.group(1));
    }

    protected static List<String> texts(JsonNode array, String pointer) {
        return array.valueStream().map(item -> item.at(pointer).asString()).toList();
    }
}
