package io.sharerate.coordinator.partner;

import io.sharerate.coordinator.request.ErrorCode;
import io.sharerate.coordinator.request.Language;
import io.sharerate.coordinator.request.RefusedException;
import io.sharerate.model.RightType;
import io.sharerate.model.Scope;
import io.sharerate.sheet.text.Text;
import io.sharerate.sheet.value.Keywords;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a list of partners from the rows of a sheet. A blank cell leaves its detail unchanged. A comma is part of a spelling. */
final class PartnerSheet {
    private enum Column {
        CODE,
        NAME,
        SPELLINGS,
        ACTIVE,
        DEFAULT_SCOPE,
        DEFAULT_RIGHT,
        MUST_TOTAL_100
    }

    private static final Map<Column, List<String>> HEADERS = Map.of(
            Column.CODE, List.of("code", "partner", "partner code", "코드", "파트너", "파트너 코드", "권리사 코드", "업체 코드"),
            Column.NAME, List.of("name", "partner name", "이름", "명칭", "파트너명", "권리사명", "업체명"),
            Column.SPELLINGS, List.of("spellings", "other spellings", "aliases", "별칭", "다른 표기"),
            Column.ACTIVE, List.of("active", "활성", "사용", "사용 여부"),
            Column.DEFAULT_SCOPE, List.of("default scope", "scope", "uploads replace", "기본 교체 범위", "기본 범위", "범위"),
            Column.DEFAULT_RIGHT, List.of("default right", "기본 권리", "기본 권리구분"),
            Column.MUST_TOTAL_100, List.of("must total 100", "합계 100", "합계 100 필수"));
    private static final Set<String> YES = Set.of("true", "yes", "y", "1", "o", "예", "네", "사용");
    private static final Set<String> NO = Set.of("false", "no", "n", "0", "x", "아니오", "아니요", "미사용");
    private static final Map<String, Scope> SCOPES =
            Map.of("partners", Scope.PARTNERS, "파트너", Scope.PARTNERS, "tracks", Scope.TRACKS, "곡", Scope.TRACKS);

    private final Map<Column, Integer> positions = new EnumMap<>(Column.class);
    private final List<String> unknownColumns = new ArrayList<>();

    PartnerSheet(List<String> header) {
        for (int i = 0; i < header.size(); i++) {
            String text = header.get(i);
            Optional<Column> column = column(text);
            if (column.isEmpty() && !text.isBlank()) {
                unknownColumns.add(text);
            } else if (column.isPresent() && positions.put(column.get(), i) != null) {
                throw new RefusedException(ErrorCode.COLUMN_TWICE, text);
            }
        }
    }

    static boolean isHeader(List<String> row) {
        return row.stream().anyMatch(cell -> column(cell).equals(Optional.of(Column.CODE)));
    }

    List<String> unknownColumns() {
        return unknownColumns;
    }

    String code(List<String> row) {
        return cell(row, Column.CODE);
    }

    List<String> spellings(List<String> row) {
        String cell = cell(row, Column.SPELLINGS);
        return cell.isEmpty() ? List.of() : List.of(cell.split("[;|\\r\\n]+", -1));
    }

    PartnerDetails details(List<String> row) {
        List<String> spellings = spellings(row);
        return new PartnerDetails(
                cell(row, Column.NAME),
                spellings.isEmpty() ? null : spellings,
                flag(cell(row, Column.ACTIVE)),
                scope(cell(row, Column.DEFAULT_SCOPE)),
                right(cell(row, Column.DEFAULT_RIGHT)),
                flag(cell(row, Column.MUST_TOTAL_100)));
    }

    private static Optional<Column> column(String header) {
        String key = Text.key(header);
        return HEADERS.entrySet().stream()
                .filter(known -> known.getValue().stream().map(Text::key).anyMatch(key::equals))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private String cell(List<String> row, Column column) {
        Integer position = positions.get(column);
        return position == null ? "" : Text.clean(row.get(position));
    }

    private static @Nullable Boolean flag(String cell) {
        if (cell.isEmpty()) {
            return null;
        }
        String word = cell.toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw new RefusedException(ErrorCode.NOT_YES_OR_NO, cell);
        }
        return YES.contains(word);
    }

    private static @Nullable RightType right(String cell) {
        return cell.isEmpty()
                ? null
                : Keywords.right(cell, Map.of())
                        .orElseThrow(() -> new RefusedException(ErrorCode.BAD_DEFAULT_RIGHT, cell));
    }

    private static @Nullable Scope scope(String cell) {
        Scope scope = SCOPES.values().stream()
                .filter(each -> Language.anySays("scope.short." + each, cell))
                .findFirst()
                .orElse(SCOPES.get(cell.toLowerCase(Locale.ROOT)));
        if (scope == null && !cell.isEmpty()) {
            throw new RefusedException(ErrorCode.BAD_DEFAULT_SCOPE, cell);
        }
        return scope;
    }
}
