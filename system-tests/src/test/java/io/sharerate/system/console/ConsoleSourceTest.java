package io.sharerate.system.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.system.harness.Stack;
import io.sharerate.system.harness.SystemTest;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ConsoleSourceTest extends SystemTest {
    @Test
    void linksLeadFromAComparisonToAHolderAndOnToTheRowAsItWasWritten() throws IOException {
        String csv = "partner,track_id,right_type,holder,share,bank\n%s,T&1,MASTER,<b>&H,100,110-1\n";
        api.publish(month, Files.writeString(folder.resolve("rates.csv"), csv.formatted(Stack.freshPartner())));
        api.post("/api/months/" + month + "/close", "reason=<i>paid").expect(200);
        Visitor viewer = new Visitor(api.url()).signIn(Account.create(api, "VIEWER"));

        String compared = viewer.call(
                        "GET", "/compare", "from=" + month.minusMonths(1), "to=" + month, "by=HOLDER", "holder=<B>&h")
                .text();
        String holder = follow(viewer, compared, "/holder");
        String source = follow(viewer, holder, "/splits/source");

        assertThat(holder).contains("data-value=\"GAINED\"", "/holder.xlsx?").doesNotContain("<b>");
        assertThat(source).contains("rates.csv", "&lt;b&gt;&amp;H", "Withheld").doesNotContain("<b>", "110-1");
        assertThat(follow(
                        viewer, viewer.call("GET", "/tracks", "month=" + month).text(), "/splits/source"))
                .contains("rates.csv");
        assertThat(viewer.call("GET", "/months/" + month).text()).contains("&lt;i&gt;paid");
    }

    private String follow(Visitor visitor, String page, String target) {
        String path = "/months/" + month + target;
        Matcher link = Pattern.compile("href=\"" + path + "\\?([^\"]*)").matcher(page);
        assertThat(link.find()).as("a link to %s", path).isTrue();
        String[] parameters = Stream.of(link.group(1).split("&amp;"))
                .map(parameter -> URLDecoder.decode(parameter, StandardCharsets.UTF_8))
                .toArray(String[]::new);
        return visitor.call("GET", path, parameters).expect(200).text();
    }
}
