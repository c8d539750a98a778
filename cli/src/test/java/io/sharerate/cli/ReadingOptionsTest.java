package io.sharerate.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.OverwrittenOptionException;

class ReadingOptionsTest {
    @Command
    static final class Sending {
        @Mixin
        final ReadingOptions reading = new ReadingOptions();
    }

    @Test
    void optionsInEitherSpellingBecomeTheApisParameters() {
        assertThat(request("--share-unit", "of200", "--dateOrder=dmy", "--column", "A,B=share", "--column", "C=title"))
                .isEqualTo("POST /api/jobs?shareUnit=of200&dateOrder=dmy&column=A%2CB%3Dshare&column=C%3Dtitle");
    }

    @Test
    void onlyOptionsThatAreGivenAreSentEvenIfEmpty() {
        assertThat(request("--sheet", "")).isEqualTo("POST /api/jobs?sheet=");
    }

    @Test
    void anOptionOfOneValueCannotBeRepeated() {
        assertThatThrownBy(() -> request("--partner", "A", "--partner", "B"))
                .isInstanceOf(OverwrittenOptionException.class);
    }

    private static String request(String... arguments) {
        return ApiRequest.post("jobs")
                .with(CommandLine.populateCommand(new Sending(), arguments).reading)
                .toString();
    }
}
