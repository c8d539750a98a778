package io.sharerate.sheet.header;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.text.Text;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The words that head each field's column. Where several columns fit one field, the lowest rank wins. */
public final class Headings {
    /** The field that a heading names, and how strongly. */
    record Meaning(Field field, int rank) {
        /** The rank of a column that the operator mapped. */
        static final int BY_HAND = -1;

        boolean byHand() {
            return rank == BY_HAND;
        }
    }

    private static final Pattern REMARK = Pattern.compile("[(\\[（].*?[)\\]）]", Pattern.DOTALL);
    private static final Pattern HALVES = Pattern.compile("[/\\n]");
    private static final Map<String, Meaning> MEANINGS = new HashMap<>();

    /** In a society's catalog, these head each holder's affiliation. */
    private static final Pattern SOCIETY = Pattern.compile("society|협회");

    private static final Pattern HARMLESS = Pattern.compile("(?:"
            + "no|nr|num|number|seq|sequence|row|line|index|번호|순번|연번|순서|일련번호|행"
            + "|(?:main|primary|recording|featured|album)?artists?|아티스트|가수|album|release|앨범|음반"
            + "|(?:sub)?genre|explicit|catalog(?:ue)?(?=no|number)|releaseyear|발매년도|발매연도|장르|language|언어|duration|length|runtime|재생시간|upc|ean|barcode|바코드|iswc|isrc|uci"
            + "|disc|디스크|track(?=no|number)|트랙(?=번호)|releasedate|발매일|발매일자|alternatetitle|subtitle|version|부제"
            + ")(?:name|title|id|code|no|number|명|이름|제목|코드|번호)?");
    private static final Pattern SHARE_LIKE = Pattern.compile(
            "(?is).*(?:[%％]|share(?!holder)|split|percent|pct|\\bown(?:ed|ership)?\\b|collect(?:ed|ible)?\\b"
                    + "|지분|분배[율률비]|배분[율률비]|비율|몫|퍼센트).*");
    private static final Pattern TITLE_LIKE =
            Pattern.compile(".*(?:title|곡명|곡이름|제목)|(?:song|track|work|tune|recording|composition)(?:name|nm)");
    private static final Pattern OTHER_RATE = Pattern.compile(
            "(?is).*(?:요율|수수료|세율|부가세|원천|합계|royalty *(?:rate|[(%])|commission|\\b(?:fee|tax|vat|total)).*");

    static {
        add(
                Field.PARTNER,
                "partner partnercode partnerid distributorcode distributorid societycode societyid"
                        + " 유통사코드 유통사id 협회코드 협회id 파트너코드 파트너id 거래처코드",
                "distributor society 유통사 협회 파트너 거래처",
                "partnername distributorname societyname 유통사명 협회명 파트너명 거래처명");
        add(
                Field.TRACK_ID,
                "trackid trackcode songid songcode 곡코드 곡id 곡아이디 트랙id 트랙코드 트랙아이디 음원코드 음원id",
                "workid workcode 작품코드 저작물코드",
                "isrc isrccode isrc코드");
        add(Field.TITLE, "title tracktitle trackname songtitle songname 곡명 곡제목 트랙명 음원명", "worktitle song 제목 작품명 저작물명");
        add(Field.RIGHT_TYPE, "righttype rightstype 권리구분 권리유형 권리종류", "right rights 권리");
        add(Field.ROLE, "role 역할 역할구분 역할코드");
        add(
                Field.HOLDER,
                "holder holderid holdercode rightsholderid rightsholdercode payeeid payeecode"
                        + " 권리자코드 권리자id 저작자코드 실연자코드",
                "payee 회원코드 회원번호",
                "ipi ipinumber ipino ipicode ipinamenumber ipi번호 ipi코드");
        add(
                Field.HOLDER_NAME,
                "holdername rightsholdername payeename 권리자명 권리자이름 권리자성명",
                "rightsholder rightholder 권리자",
                "writer writername author performer performername 저작자 저작자명 실연자 실연자명");
        // All of one rank: between two columns of shares, only an operator may choose.
        add(
                Field.SHARE,
                "share shares sharerate sharepercent sharepercentage sharepct split splitpercent splitpercentage"
                        + " 지분율 지분률 지분 지분비율 분배율 분배률 분배비율 배분율");
        add(
                Field.START_DATE,
                "startdate 적용시작일 적용시작일자",
                "start validfrom effectivefrom effectivedate 시작일 시작일자 시작 적용시작 개시일");
        add(
                Field.END_DATE,
                "enddate 적용종료일 적용종료일자",
                "end validto validuntil effectiveto expirydate 종료일 종료일자 종료 적용종료 만료일");
        add(Field.MONTH, "month settlementmonth 정산월 정산년월 정산연월");
        add(Field.ACTION, "action 처리구분 변경구분 작업구분");
    }

    private Headings() {}

    public static boolean known(String heading) {
        return meaning(heading) != null;
    }

    /** Whether the column cannot bear on a share, such as a row number, an album or an artist. */
    public static boolean harmless(String heading) {
        if (shareLike(heading)) {
            return false;
        }
        return heading.equals("#")
                || heading.equalsIgnoreCase("S/N")
                || Stream.of(HALVES.split(REMARK.matcher(heading).replaceAll(""), -1))
                        .allMatch(half -> HARMLESS.matcher(Text.key(half)).matches());
    }

    /** Whether numbers under this heading could be shares. A fee, a tax and a total are not. */
    public static boolean shareLike(String heading) {
        return SHARE_LIKE.matcher(heading).matches() && !otherRate(heading);
    }

    public static boolean otherRate(String heading) {
        return OTHER_RATE.matcher(heading).matches();
    }

    /** Whether the heading means the partner only where its column holds a known one. */
    public static boolean weakPartner(String heading) {
        Meaning meaning = meaning(heading);
        return meaning != null
                && meaning.rank() > 0
                && SOCIETY.matcher(Text.key(heading)).lookingAt();
    }

    public static boolean namesTrack(String heading) {
        Field field = field(heading);
        return field == Field.TRACK_ID || field == Field.TITLE;
    }

    /** Whether a heading that is not known probably stands over the tracks' titles. */
    public static boolean titleLike(String heading) {
        return TITLE_LIKE.matcher(Text.key(heading)).matches() && !harmless(heading);
    }

    public static @Nullable Field field(String heading) {
        Meaning meaning = meaning(heading);
        return meaning == null ? null : meaning.field();
    }

    /** The meaning of a heading that is already a {@link Text#key}. */
    static @Nullable Meaning ofKey(String key) {
        return MEANINGS.get(key);
    }

    /** The keys that mean the field. */
    static List<String> keysOf(Field field) {
        return MEANINGS.entrySet().stream()
                .filter(entry -> entry.getValue().field() == field)
                .map(Map.Entry::getKey)
                .toList();
    }

    /** A remark in brackets is passed over, unless it is part of the name, as in 권리자(코드). */
    static @Nullable Meaning meaning(String heading) {
        Meaning meaning = byWords(heading);
        // "Writer %" is a share, and not the writer.
        boolean percent = heading.contains("%") || heading.contains("％");
        return meaning != null && percent && meaning.field() != Field.SHARE ? null : meaning;
    }

    private static @Nullable Meaning byWords(String heading) {
        Meaning whole = MEANINGS.get(Text.key(heading));
        if (whole != null) {
            // "Song #" is a number, and not the song.
            return whole.field() == Field.TITLE && heading.contains("#") ? null : whole;
        }
        String unremarked = REMARK.matcher(heading).replaceAll("");
        Meaning bare = unremarked.equals(heading) ? null : MEANINGS.get(Text.key(unremarked));
        return bare != null ? bare : bilingual(heading);
    }

    /** "곡코드 / Track ID" means what both of its halves mean. */
    private static @Nullable Meaning bilingual(String heading) {
        String[] halves = HALVES.split(heading, -1);
        if (halves.length != 2) {
            return null;
        }
        Meaning first = MEANINGS.get(Text.key(halves[0]));
        Meaning second = MEANINGS.get(Text.key(halves[1]));
        return first != null && second != null && first.field() == second.field() ? first : null;
    }

    private static void add(Field field, String... ranks) {
        for (int rank = 0; rank < ranks.length; rank++) {
            for (String word : ranks[rank].split(" ", -1)) {
                MEANINGS.put(word, new Meaning(field, rank));
            }
        }
    }
}
