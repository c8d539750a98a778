package io.sharerate.coordinator.partner;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KnownPartnersTest {
    private static final Partner SOCIETY =
            new Partner("Society", "Authors' Society", List.of("음저협"), true, null, null, false);

    private final KnownPartners directory =
            new KnownPartners(List.of(Partner.unedited("LABEL1"), Partner.unedited("LABEL22"), SOCIETY));

    @Test
    void aPartnerIsFoundByItsCodeInAnyCaseOrByAnotherSpelling() {
        assertThat(Stream.of("SOCIETY", "society", "음저협").map(directory::find)).containsOnly(SOCIETY);
        assertThat(directory.find("Authors' Society")).isNull();
    }

    @Test
    void fullWidthLettersNameTheSamePartnerUnlessBothExist() {
        assertThat(directory.find("Ｓｏｃｉｅｔｙ")).isEqualTo(SOCIETY);
        assertThat(new KnownPartners(List.of(Partner.unedited("ＡＢ"))).find("ab").code())
                .isEqualTo("ＡＢ");
        KnownPartners both = new KnownPartners(List.of(Partner.unedited("ＡＢ"), Partner.unedited("AB")));
        assertThat(Stream.of("ＡＢ", "AB").map(both::find).map(Partner::code)).containsExactly("ＡＢ", "AB");
    }

    @Test
    void aMistypedCodeIsNearestToThePartnerWithTheFewestEdits() {
        assertThat(Stream.of("socitey", "음저헙", "authors' society", "label2x").map(directory::nearest))
                .containsExactly("Society", "Society", "Society", "LABEL22");
    }

    @Test
    void aCodeThatResemblesNoneHasNoNearest() {
        assertThat(directory.nearest("QQ")).isNull();
    }
}
