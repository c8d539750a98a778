package io.sharerate.sheet.header;

import io.sharerate.sheet.Field;
import java.util.regex.Pattern;

/** The words in a heading or a sheet's name which say that what stands under it is not today's rates. */
public final class Qualifiers {
    private static final Pattern NOT_CURRENT = Pattern.compile(
            "(?i)(?<![a-z])(?:old|prev(?:ious)?|prior|former|before|last month|backup|proposed|draft|(?:ex|s)amples?)(?![a-z])"
                    + "|(?:변경|수정|조정) ?전(?!체)|기존|이전|종전|전월|백업|초안|예시|예제|샘플|작성 ?예|\\([구전안]\\)");

    private static final Pattern NOT_A_PERCENTAGE = Pattern.compile(
            "(?i)(?<![a-z])(?:change|diff(?:erence)?|delta|amount|krw|usd|eur|bps?|fee|tax|commission)(?![a-z])"
                    + "|증감|변동|차이|금액|요율|수수료|세율|[(:] ?[천만]?원\\)|[₩$€‰]");

    private Qualifiers() {}

    /** Whether it says earlier, proposed or only an example. */
    public static boolean notCurrent(String text) {
        return NOT_CURRENT.matcher(text).find();
    }

    /** Whether the heading says more than its field's name, and so much that its column may hold something else. */
    public static boolean castDoubt(String heading, Field field) {
        return (field != Field.TITLE && notCurrent(heading))
                || (field == Field.SHARE && NOT_A_PERCENTAGE.matcher(heading).find());
    }
}
