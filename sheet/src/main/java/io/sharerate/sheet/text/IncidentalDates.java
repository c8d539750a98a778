package io.sharerate.sheet.text;

import static io.sharerate.sheet.text.MonthPattern.NAME;

import java.util.regex.Pattern;

/** Blanks out the dates and numbers in a name or a title that say nothing of which month its rates are for. */
final class IncidentalDates {
    private static final String EVENT = "(?:지급|지불|입금|송금|작성|발송|발신|전송|송부|제출|발행|발급|출력|생성|추출|다운로드)";
    private static final String EVENT_IN_ENGLISH = "(?<![A-Za-z])(?i:"
            + "(?:paid|payable|due|prepared|created|generated|exported|printed|issued|sent|submitted)(?: (?:on|in|by))?"
            + "|(?:pay(?:ment|out)?|issue|print|run|creation|export)(?:[ _](?:date|month)|(?= ?:)))";

    /** One that goes on with 분 or 정산 is the rates' own, whatever stands before it. */
    private static final String DATE = "(?>"
            + String.join(
                    "|",
                    "(?:\\d{2,4} ?년 ?)?\\d\\d? ?월(?: ?(?:\\d\\d? ?일|말일?|초순?|중순?))?",
                    "(?i:(?:end of|late|mid|early)[- ])?(?:\\d\\d?[- ])?" + NAME + "(?:[-, ]+\\d{1,4}){0,2}",
                    "\\d+(?:(?:[-/]|\\. ?)\\d+){0,2}")
            + ")(?! ?분| ?정산(?!월|년|연|기간))";

    private static final Pattern LABELLED = Pattern.compile(String.join(
            "|",
            // 제출 2026-04.xlsx is April's, so a bare word labels only what stands alone with it.
            EVENT + "(?: ?(?:예정 ?[일월]?|일[자시]?|[년연]?월일?|기한|시기)[ :]*| ?: ?)" + DATE,
            "(?:^|\\()" + EVENT + " " + DATE + "(?:$|\\))",
            "(?<![\\d.])" + DATE + "에? ?" + EVENT + "(?: ?예정)?(?:입니다|합니다|함)?\\.?(?= ?(?:$|[)\\],|]|(?<=예정 )\\d))",
            "(?<![\\d.])" + DATE + "\\)? ?대비",
            EVENT_IN_ENGLISH + "[ :_]+" + DATE,
            // A letter's running number often follows its year.
            "(?:번호|(?<![A-Za-z])(?i:no\\.|ref[.:]))\\D{0,12}[-\\d]+|[-\\d]+호",
            "(?<![A-Za-z])(?i:inv(?:oice)?|ref|po|no)[-# ]?\\d{4,}",
            // A fiscal year may start in any month.
            "FY ?\\d+[-_ ]?[QH]\\d|[QH]\\d[-_ ]?FY ?\\d+"));

    private static final Pattern DAY = Pattern.compile(String.join(
            "|",
            "(?<!\\d)\\d{4}([-./_ ]) ?\\d\\d?\\1 ?\\d\\d?(?![\\d차])",
            "(?<!\\d)\\d\\d?([-./_])\\d\\d?\\2\\d{4}",
            "(?<!\\d)\\d{8}[-_T ]\\d{6}",
            "\\d\\d? ?[월月] ?\\d\\d? ?[일日]",
            // The 02 of 2026_02_February is no day.
            "(?<![A-Za-z\\d]|20\\d\\d[-._ ](?=[01]\\d))\\d\\d?(?:st|nd|rd|th)?[-._ ]?" + NAME,
            NAME + "[-._ ]?\\d\\d?(?:st|nd|rd|th|[-.,_ ]+20\\d\\d(?!\\d))"));

    private IncidentalDates() {}

    /** Without the dates of payment, writing and sending, the months compared with, and the numbers of documents. */
    static String withoutLabelled(String text) {
        return LABELLED.matcher(text).replaceAll("|");
    }

    /** A day is when a file was made or sent. */
    static String withoutDays(String text) {
        return DAY.matcher(text).replaceAll("|");
    }
}
