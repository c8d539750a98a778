package io.sharerate.sheet.row;

import io.sharerate.sheet.book.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers what texts mean, since a column repeats the same few. Looking one up allocates nothing. */
final class Memo<T> {
    private static final int MOST = 60_000;
    private static final int LONGEST = 100;

    private final Function<String, T> meaning;
    private final Map<Span, T> known = new HashMap<>();

    Memo(Function<String, T> meaning) {
        this.meaning = meaning;
    }

    T get(Span text) {
        T found = known.get(text);
        return found != null ? found : learn(text.toString());
    }

    private T learn(String text) {
        T found = meaning.apply(text);
        if (known.size() < MOST && text.length() <= LONGEST) {
            known.put(Span.of(text), found);
        }
        return found;
    }
}
