package io.sharerate.coordinator.web.console;

import io.sharerate.coordinator.request.FormSnapshot;
import io.sharerate.coordinator.store.MonthRepository;
import java.time.YearMonth;
import org.springframework.stereotype.Component;

/** Ties a form that overwrites a whole month to the revision at which it was opened. */
@Component
class MonthForms {
    private record Head(int revision) {}

    private final MonthRepository months;

    MonthForms(MonthRepository months) {
        this.months = months;
    }

    FormSnapshot snapshot(YearMonth month) {
        return FormSnapshot.of(new Head(months.head(month)));
    }

    void requireUnchanged(YearMonth month, FormSnapshot seen) {
        seen.requireUnchanged(new Head(months.head(month)));
    }
}
