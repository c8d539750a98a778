package io.sharerate.sheet.value;

import io.sharerate.sheet.text.CharSlice;
import java.util.regex.Pattern;

/** What clerks and programs write where a code belongs. Each test first looks at a character or two, since it runs on every row. */
public final class NonCodes {
    private static final int LONGEST_WORD = 7;

    // Na and Nan are somebody's name, so letter case counts.
    private static final Pattern NOTHING =
            Pattern.compile("[-–—_.?#*\uFFFD]+|N/A|n/a|NULL|null|\\(null\\)|NaN|nan|\\\\N|없음|해당 ?없음");
    private static final Pattern NOT_YET = Pattern.compile("(?i)미정|미상|미발급|미등록|비회원|확인 ?중|신규|신곡|예시|tb[acd]|none|unknown");
    private static final Pattern DATE =
            Pattern.compile("\\d\\d?-(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)|\\d\\d?월 \\d\\d?일");
    private static final Pattern REMARK =
            Pattern.compile("(?i)[(\\[（] ?(?:(?:계약 ?)?(?:해지|종료|만료|취소|삭제|변경|수정|추가) ?(?:예정|요청|됨)?"
                    + "|신규|예시?|terminated|cancell?ed|expired|deleted?|removed?|new|example) ?[)\\]）]");

    private NonCodes() {}

    /** Whether it stands for an empty cell, as - and NULL do. */
    public static boolean nothing(CharSlice text) {
        char last = text.charAt(text.length() - 1);
        return (last < '0' || last > '9')
                && (text.length() <= LONGEST_WORD || !Character.isLetter(last))
                && "-–—_.?#*\uFFFDNn(\\없해".indexOf(text.charAt(0)) >= 0
                && NOTHING.matcher(text.toString()).matches();
    }

    /** Whether it says that there is no code yet. */
    public static boolean notYet(CharSlice text) {
        return text.length() <= LONGEST_WORD
                && text.charAt(text.length() - 1) > '9'
                && "미비확신예TtNnUu".indexOf(text.charAt(0)) >= 0
                && NOT_YET.matcher(text.toString()).matches();
    }

    /** Whether it is what Excel writes to a text file for a code such as 1-2. */
    public static boolean date(CharSlice text) {
        return text.charAt(0) <= '9'
                && text.charAt(text.length() - 1) > '9'
                && text.length() <= "01월 02일".length()
                && DATE.matcher(text.toString()).matches();
    }

    /** Whether an instruction in brackets starts or ends it, as in H17(삭제). */
    public static boolean remarked(CharSlice text) {
        char first = text.charAt(0);
        char last = text.charAt(text.length() - 1);
        return (first == '(' || first == '[' || first == '（' || last == ')' || last == ']' || last == '）')
                && REMARK.matcher(text.toString()).find();
    }

    /** In a name, (NEW) is a company's initials or a singer's. */
    public static boolean remarkedName(CharSlice name) {
        return remarked(name) && !name.toString().endsWith("(NEW)");
    }
}
