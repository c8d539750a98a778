package io.sharerate.sheet.header;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The words that head each field's column. Where several columns fit one field, the lowest rank wins. */
public final class Headings {
    /** The field that a heading names, and how strongly. */
    record Meaning(Field field, int rank) {}

    private static final Pattern REMARK = Pattern.compile("[(\\[（].*?[)\\]）]", Pattern.DOTALL);
    private static final Map<String, Meaning> MEANINGS = new HashMap<>();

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

    /** A remark in brackets is passed over, unless it is part of the name, as in 권리자(코드). */
    static @Nullable Meaning meaning(String heading) {
        Meaning whole = MEANINGS.get(Text.key(heading));
        if (whole != null) {
            return whole;
        }
        Meaning bare = MEANINGS.get(Text.key(REMARK.matcher(heading).replaceAll("")));
        return bare != null ? bare : bilingual(heading);
    }

    /** "곡코드 / Track ID" means what both of its halves mean. */
    private static @Nullable Meaning bilingual(String heading) {
        String[] halves = heading.split("[/\\n]", -1);
        Meaning first = MEANINGS.get(Text.key(halves[0]));
        Meaning second = halves.length == 2 ? MEANINGS.get(Text.key(halves[1])) : null;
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
