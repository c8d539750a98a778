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
    void aNewHolderTakesThePeriodOfThoseThatItReplaces() {
        JsonNode dated = JsonMapper.shared().readTree("""
                {"lines": [
                  {"holder": "A", "share": 60, "startDate": "2020-01-01", "endDate": "2026-12-31"},
                  {"holder": "B", "share": 40, "startDate": "2026-01-15", "endDate": "2026-06-30"}]}""");

        assertThat(TextTable.text(
                        EditCommands.withShares(dated, List.of("A=60", "S=40")).at("/lines/1")))
                .isEqualTo("holder=S share=40 startDate=2026-01-15 endDate=2026-06-30");
        assertThat(TextTable.text(EditCommands.withShares(dated, List.of("A=50", "B=40", "S=10"))
                        .at("/lines/2")))
                .isEqualTo("holder=S share=10 startDate=2020-01-01 endDate=2026-12-31");
    }

    @Test
    void aNewHolderGoesByNameWhereAllOthersDo() {
        JsonNode named = JsonMapper.shared().readTree("{\"lines\": [{\"holderName\": \"Bo\", \"share\": 100}]}");

        assertThat(TextTable.text(
                        EditCommands.withShares(named, List.of("Cy=100")).path("lines")))
                .isEqualTo("holderName=Cy share=100");
    }

    @Test
    void aMistypedSplitOrHolderIsNotAdded() {
        JsonNode none = JsonMapper.shared().readTree("{\"trackId\": \"T02\", \"lines\": []}");
        JsonNode both = JsonMapper.shared()
                .readTree("{\"lines\": [{\"holder\": \"H1\", \"holderName\": \"Ara\", \"share\": 100}]}");

        assertThatThrownBy(() -> EditCommands.withShares(none, List.of("A=100")))
                .hasMessageContainingAll("no split", "T02");
        assertThatThrownBy(() -> EditCommands.withShares(both, List.of("h1=100")))
                .hasMessageContaining("h1 as H1");
        assertThatThrownBy(() -> EditCommands.withShares(both, List.of("Ara=100")))
                .hasMessageContaining("Ara as H1");
    }

    @Test
    void whatCouldMeanTwoThingsIsRefused() {
        assertThatThrownBy(() -> EditCommands.withShares(SPLIT, List.of("C=100")))
                .hasMessageContaining("several lines");
        assertThatThrownBy(() -> EditCommands.withShares(SPLIT, List.of("A=33,3")))
                .hasMessageContaining("H1=62.5");
    }
}
