package io.sharerate.coordinator.plan;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.sheet.text.MonthRange;
import java.time.YearMonth;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamingHabitTest {
    /** Each file is the month that it is sent to and those that it names, with a ? if it is asked about. All are approved. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            always the following month | 1:2? 2:3 3:4 4:5
            a second slip after right names | 1:1 2:2 3:4? 4:5?
            a second slip after one right name | 1:1 2:3? 3:4?
            corrections of an approved slip prove no habit | 1:1 2:3? 2:3 2:3 3:4?
            a partner that really changes its ways | 1:1 2:2 3:4? 4:5? 5:6 6:7
            a title that was right when last updated | 1:1 2:2 3:2? 4:2 5:2
            one stale name, and then last month's file | 1:1 2:2 3:2? 4:3?
            a slip does not replace a habit | 1:2? 2:3 3:5? 4:6?
            nor end it | 1:2? 2:3 3:5? 4:5 5:6
            a right name ends it | 1:2? 2:3 3:3 4:5?
            but not a label called May Music | 3:5? 4:5 5:5 6:5 7:5
            a stale title that was put right | 3:2? 4:2 5:5 6:2?
            a quarter that has passed | 4:4-6 5:4-6 6:4-6 7:4-6?
            always the quarter before | 4:1-3? 5:1-3 6:1-3 7:4-6 8:4-6
            and then the one before that | 4:1-3? 7:4-6 10:7-9 11:4-6?
            the year so far | 3:1-2? 4:1-3 5:1-4
            """)
    void aHabitIsWhatMostOfTheLastFilesDid(String story, String files) {
        Deque<NamingHabit.Naming> earlier = new ArrayDeque<>();
        List<String> seen = new ArrayList<>();
        for (String file : files.replace("?", "").split(" ", -1)) {
            String[] months = file.split("[:-]", -1);
            YearMonth sent = month(months[0]);
            MonthRange named = new MonthRange(month(months[1]), month(months[months.length - 1]));
            boolean passes = named.aheadOf(sent) == 0 || NamingHabit.explains(named, sent, earlier.stream());
            seen.add(passes ? file : file + "?");
            earlier.addFirst(new NamingHabit.Naming(sent, Set.of(named)));
        }

        assertThat(String.join(" ", seen)).as(story).isEqualTo(files);
    }

    @Test
    void lastMonthsTitleIsAskedAboutEvenIfAnotherAboveTheHeaderNeverChanges() {
        MonthRange contract = new MonthRange(month("1"), month("1"));
        MonthRange march = new MonthRange(month("3"), month("3"));
        NamingHabit.Naming first = new NamingHabit.Naming(month("3"), Set.of(contract, march));

        assertThat(NamingHabit.explains(contract, month("4"), Stream.of(first))).isTrue();
        assertThat(NamingHabit.explains(march, month("4"), Stream.of(first))).isFalse();
    }

    private static YearMonth month(String number) {
        return YearMonth.of(2026, Integer.parseInt(number));
    }
}
