package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class EditCommandsTest {
    private static final JsonNode SPLIT = JsonMapper.shared().readTree("""
            {"version": "v", "lines": [
              {"holder": "A", "role": "Writer", "share": 50, "startDate": "2026-01-01"},
              {"holder": null, "holderName": "Bo", "share": 20},
              {"holder": "C", "role": "Writer", "share": 15},
              {"holder": "C", "role": "Arranger", "share": 15}]}""");

    @Test
    void aHolderThatStaysKeepsAllButItsShare() {
        JsonNode edited = EditCommands.withShares(SPLIT, List.of("A=62.5%", "Bo=7.5", "X=Y=30"));

        assertThat(TextTable.text(edited.path("lines")))
                .isEqualTo(
                        "holder=A role=Writer share=62.5 startDate=2026-01-01, holderName=Bo share=7.5, holder=X=Y share=30");
        assertThat(edited.path("version").asString()).isEqualTo("v");
    }

    @Test
    void whatCouldMeanTwoThingsIsRefused() {
        assertThatThrownBy(() -> EditCommands.withShares(SPLIT, List.of("C=100")))
                .hasMessageContaining("several lines");
        assertThatThrownBy(() -> EditCommands.withShares(SPLIT, List.of("A=33,3")))
                .hasMessageContaining("H1=62.5");
    }
}
