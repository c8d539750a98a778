package io.sharerate.sheet.split;

import io.sharerate.model.RightType;
import io.sharerate.sheet.PartnerDirectory;
import java.util.EnumSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAccumulator;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** A partner that an upload names. */
public final class UploadPartner {
    final int id;
    final boolean mustTotal100;
    final Set<RightType> rights = EnumSet.noneOf(RightType.class);
    final Set<RightType> withHolders = EnumSet.noneOf(RightType.class);
    boolean partial;
    boolean halved;

    // SplitValidator's threads count all splits, those that total 200 or 50, and the first sheet with such a one.
    final LongAdder splits = new LongAdder();
    final LongAdder doubledSplits = new LongAdder();
    final LongAdder halvedSplits = new LongAdder();
    final LongAccumulator firstOddSheet = new LongAccumulator(Math::min, Integer.MAX_VALUE);

    // They also count the splits that total 1, and those that are short otherwise.
    final LongAdder splitsOfOne = new LongAdder();
    final LongAdder shortSplits = new LongAdder();

    /** The first tracks that total 1, each with its sheet. Lock it to add one. */
    final TreeMap<String, Integer> tracksOfOne = new TreeMap<>();

    private final String code;
    private final @Nullable RightType defaultRight;

    UploadPartner(int id, String code, PartnerDirectory.@Nullable KnownPartner known) {
        this.id = id;
        this.code = code;
        this.mustTotal100 = known != null && known.mustTotal100();
        this.defaultRight = known == null ? null : known.defaultRight();
    }

    public String code() {
        return code;
    }

    /** Notes that the upload speaks for this right of the partner. */
    public void name(RightType right) {
        rights.add(right);
    }

    public @Nullable RightType defaultRight() {
        return defaultRight;
    }

    /** Notes that some line of this right names its holder. */
    public void nameHolder(RightType right) {
        withHolders.add(right);
    }

    /** Notes that its shares are read with {@code of200}. */
    public void markHalved() {
        halved = true;
    }

    public void markPartial() {
        partial = true;
    }
}
