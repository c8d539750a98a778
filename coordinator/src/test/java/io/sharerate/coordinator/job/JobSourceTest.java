package io.sharerate.coordinator.job;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.coordinator.partner.Partner;
import io.sharerate.coordinator.store.CatalogKey;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import io.sharerate.sheet.ReadParameter;
import io.sharerate.sheet.ReadSettings;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JobSourceTest {
    /** The file names the rights MASTER of A and B. The month has those, A's PERFORMER, and C's MASTER. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                     | - | -   | -             | A=ALL B=ALL
            PARTNERS | - | -   | -             | A=ALL B=ALL
            TRACKS   | - | -   | -             | A=LISTED B=LISTED
                     | B | -   | -             | A=ALL B=LISTED
            PARTNERS | B | -   | -             | A=ALL B=ALL
            MONTH    | - | -   | -             | A=ALL A/PERFORMER=ALL B=ALL C=ALL
            MONTH    | - | -   | forOnePartner | A=ALL A/PERFORMER=ALL B=ALL
                     | - | -   | skipped       | A=ALL_BUT_LISTED B=ALL_BUT_LISTED
            MONTH    | - | A   | skipped       | A=LISTED B=ALL_BUT_LISTED C=ALL
            MONTH    | - | A B | skipped       | A=LISTED B=LISTED
            """)
    void theScopeSaysWhatAnUploadReplaces(
            Scope scope, String sendingChangesByDefault, String partial, String file, String expected) {
        ReadSettings settings =
                ReadSettings.of(file.equals("forOnePartner") ? List.of(new ReadParameter("partner", "A")) : List.of());
        JobSource source = JobSource.upload(scope, settings, false);

        var sent = source.catalogsInScope(
                Map.of("A", Set.of(RightType.MASTER), "B", Set.of(RightType.MASTER)),
                Set.copyOf(TestJobs.words(partial)),
                file.equals("skipped"),
                code -> source.sendsChanges(
                        code.equals(sendingChangesByDefault)
                                ? new Partner(code, null, List.of(), true, Scope.TRACKS, null, false)
                                : null),
                Stream.concat(
                        Stream.of("A", "B", "C").map(code -> new CatalogKey(code, RightType.MASTER)),
                        Stream.of(new CatalogKey("A", RightType.PERFORMER))));

        assertThat(sent.entrySet())
                .map(each -> each.getKey().partner() + (each.getKey().right() == RightType.MASTER ? "" : "/PERFORMER")
                        + "=" + each.getValue())
                .containsExactlyInAnyOrderElementsOf(TestJobs.words(expected));
    }
}
