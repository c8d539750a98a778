package io.sharerate.sheet.text;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Remembers what texts mean, since a column repeats the same few. Looking one up allocates nothing. */
public final class TextCache<T> {
    private static final int MOST = 60_000;
    private static final int LONGEST = 100;

    private final Function<String, T> meaning;
    private final Map<CharSlice, T> known = new HashMap<>();

    public TextCache(Function<String, T> meaning) {
        this.meaning = meaning;
    }

    public T get(CharSlice text) {
        T found = known.get(text);
        return found != null ? found : learn(text.toString());
    }

    private T learn(String text) {
        T found = meaning.apply(text);
        if (known.size() < MOST && text.length() <= LONGEST) {
            known.put(CharSlice.of(text), found);
        }
        return found;
    }
}
