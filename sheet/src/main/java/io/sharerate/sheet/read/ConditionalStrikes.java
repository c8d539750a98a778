package io.sharerate.sheet.read;

import io.sharerate.sheet.Field;
import io.sharerate.sheet.format.RowCursor;
import io.sharerate.sheet.format.StrikeRule;
import io.sharerate.sheet.header.Header;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * A sheet's conditional strikethrough on the columns that are read.
 *
 * @param strikers those of the rules that can be followed
 * @param unclear the other rules, which a person must be told of
 */
record ConditionalStrikes(List<Consumer<RowCursor>> strikers, List<StrikeRule> unclear) {
    static ConditionalStrikes of(List<StrikeRule> rules, List<Integer> columns, Header header) {
        // A rule on one of these only shows what is read anyway: a share of 0, an end or a removal.
        List<Integer> telling = Stream.of(Field.SHARE, Field.END_DATE, Field.ACTION)
                .map(header.mapping()::column)
                .toList();
        ConditionalStrikes strikes = new ConditionalStrikes(new ArrayList<>(), new ArrayList<>());
        if (rules.size() > StrikeRule.MOST_FOLLOWED) {
            strikes.unclear.add(new StrikeRule(rules.get(0).cells(), ""));
            return strikes;
        }
        for (StrikeRule rule : rules) {
            if (rule.covers(columns, header.lastRow()) && !rule.tests(telling)) {
                rule.striker(columns).ifPresentOrElse(strikes.strikers::add, () -> strikes.unclear.add(rule));
            }
        }
        return strikes;
    }

    void strike(RowCursor row) {
        strikers.forEach(striker -> striker.accept(row));
    }
}
