package io.sharerate.sheet.text;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Caches a function of a cell's text, since a column repeats the same few. A hit allocates nothing. */
public final class TextCache<T> {
    private static final int MAX_ENTRIES = 60_000;
    private static final int MAX_LENGTH = 100;

    private final Function<String, T> meaning;
    private final Map<CharSlice, T> known = new HashMap<>();

    public TextCache(Function<String, T> meaning) {
        this.meaning = meaning;
    }

    public T get(CharSlice text) {
        T found = known.get(text);
        return found != null ? found : compute(text.toString());
    }

    private T compute(String text) {
        T found = meaning.apply(text);
        if (known.size() < MAX_ENTRIES && text.length() <= MAX_LENGTH) {
            known.put(CharSlice.of(text), found);
        }
        return found;
    }
}
