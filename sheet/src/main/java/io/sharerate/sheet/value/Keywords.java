package io.sharerate.sheet.value;

import io.sharerate.model.RightType;
import io.sharerate.sheet.Intent;
import io.sharerate.sheet.text.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The spellings of right types and actions. */
public final class Keywords {
    private static final Map<String, RightType> RIGHTS = new HashMap<>();
    private static final Map<String, Intent> ACTIONS = new HashMap<>();

    static {
        add(RIGHTS, RightType.ALL, "all allrights 전체 권리구분없음");
        add(RIGHTS, RightType.COPYRIGHT, "copyright copyrights composition publishing 저작권 음악저작권");
        add(
                RIGHTS,
                RightType.PERFORMER,
                "performer performers performerright performerrights performersright performersrights 실연권 실연자권");
        add(
                RIGHTS,
                RightType.MASTER,
                "master masterright masterrights recording soundrecording neighbouring neighboring neighbouringright"
                        + " neighbouringrights neighboringright neighboringrights 저작인접권 인접권 음반제작자권");
        add(ACTIONS, Intent.SET, "set add new insert update change replace keep 신규 추가 등록 변경 수정 유지");
        add(ACTIONS, Intent.REMOVE, "remove removed delete deleted 삭제 해지");
    }

    private Keywords() {}

    /** The operator's spellings come before the built-in ones. */
    public static Optional<RightType> right(String text, Map<String, String> byHand) {
        String key = Text.key(text);
        return Optional.ofNullable(byHand.get(Text.clean(text)))
                .or(() -> byHand.entrySet().stream()
                        .filter(entry ->
                                !key.isEmpty() && Text.key(entry.getKey()).equals(key))
                        .map(Map.Entry::getValue)
                        .findFirst())
                .map(RightType::valueOf)
                .or(() -> Optional.ofNullable(RIGHTS.get(key)));
    }

    public static Optional<Intent> action(String text) {
        return Optional.ofNullable(ACTIONS.get(Text.key(text)));
    }

    private static <T> void add(Map<String, T> meanings, T meaning, String words) {
        for (String word : words.split(" ", -1)) {
            meanings.put(word, meaning);
        }
    }
}
