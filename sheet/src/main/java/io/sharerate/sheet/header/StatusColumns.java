package io.sharerate.sheet.header;

import io.sharerate.sheet.text.Text;
import java.util.List;
import java.util.regex.Pattern;

/** The columns that say which rows count, such as a status or a territory. */
public final class StatusColumns {
    private static final Pattern STATUS = Pattern.compile("(?i)status|state|상태|여부|비고|\\b(?:note|remark|comment)s?\\b");
    private static final Pattern ENDED = Pattern.compile(
            "(?i)(?<!not[ _]|[a-z])(?:terminated|cancell?ed|expired|inactive|withdrawn|deleted|ended)(?![a-z])"
                    + "|(?<!미)(?:해지|종료|만료|취소|삭제)(?! *(?:예정|일))");
    private static final Pattern MARKET =
            Pattern.compile("(?i)territor|country|region|지역|국가|income|revenue|usage|수익|매출|이용");

    private static final Pattern IN_FORCE = Pattern.compile("(?:is)?(?:active|valid|enabled)|(?:사용|유효|활성)여부");
    private static final Pattern OVER =
            Pattern.compile("(?:is)?(?:terminated|cancell?ed|expired|deleted)|(?:해지|종료|만료|취소|삭제)여부");
    private static final Pattern YES = Pattern.compile("(?i)y|yes|true|1|o|예");
    private static final Pattern NO = Pattern.compile("(?i)n|no|false|0|x|아니[오요]");

    private StatusColumns() {}

    public static boolean saysEnded(String text) {
        return ENDED.matcher(text).find();
    }

    /** Those of a status's or a flag's values that say that a contract is over. */
    public static List<String> ended(String heading, List<String> values) {
        String key = Text.key(heading);
        boolean status = STATUS.matcher(heading).find();
        return values.stream()
                .filter(value -> (status && saysEnded(value))
                        || (IN_FORCE.matcher(key).matches() && NO.matcher(value).matches())
                        || (OVER.matcher(key).matches() && YES.matcher(value).matches()))
                .toList();
    }

    /** Whether the column tells several territories or kinds of income apart. */
    public static boolean severalMarkets(String heading, List<String> values) {
        return values.size() > 1 && MARKET.matcher(heading).find();
    }

    /** The values that suggest that not all rows are to be read. */
    public static List<String> doubtful(String heading, List<String> values) {
        return severalMarkets(heading, values) ? values : ended(heading, values);
    }
}
