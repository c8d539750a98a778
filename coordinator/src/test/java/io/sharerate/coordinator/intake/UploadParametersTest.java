package io.sharerate.coordinator.intake;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.service.Json;
import io.sharerate.sheet.ReadSettings;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UploadParametersTest {
    /** Job identities hash these members, and saved layouts store them. */
    @Test
    void everyReadingParameterKeepsItsStoredForm() {
        ReadSettings settings = new UploadParameters(null, null, true, null, null)
                .source(Map.of(
                        "partner", new String[] {" P "},
                        "shareUnit", new String[] {"OF200"},
                        "dateOrder", new String[] {"dmy"},
                        "encoding", new String[] {"CP949"},
                        "sheet", new String[] {"Rates"},
                        "column", new String[] {"B=share", "", "A,1=title"},
                        "right", new String[] {"master", "mr=master"},
                        "only", new String[] {"C=KR"},
                        "skip", new String[] {"D="},
                        "note", new String[] {"not about reading"}))
                .settings();

        assertThat(Json.write(settings)).isEqualToIgnoringNewLines("""
                {"partner":"P","skipInvalid":true,"shareUnit":"of200","dateOrder":"dmy","encoding":"cp949","sheet":"Rates",
                "columns":{"A,1":"title","B":"share"},"rights":{"":"MASTER","mr":"MASTER"},
                "only":{"C":["KR"]},"skip":{"D":[""]}}""");
    }

    @Test
    void blankParametersSayNothing() {
        assertThat(new UploadParameters("", null, null, null, null)
                        .source(Map.of("sheet", new String[] {" "}, "only", new String[] {""}))
                        .settings())
                .isEqualTo(ReadSettings.DEFAULT);
    }
}
