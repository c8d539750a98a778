package io.sharerate.sheet.split;

import io.sharerate.model.RightType;
import io.sharerate.sheet.PartnerDirectory;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A partner that an upload names. */
public final class UploadPartner {
    private final int id;
    private final String code;
    private final boolean mustTotal100;
    private final Set<RightType> rights = EnumSet.noneOf(RightType.class);
    private final @Nullable RightType defaultRight;
    private final Set<RightType> withHolders = EnumSet.noneOf(RightType.class);
    private boolean partial;
    private boolean halved;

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

    Set<RightType> withHolders() {
        return withHolders;
    }

    /** Notes that its shares are read with {@code of200}. */
    public void markHalved() {
        halved = true;
    }

    boolean halved() {
        return halved;
    }

    public void markPartial() {
        partial = true;
    }

    int id() {
        return id;
    }

    boolean mustTotal100() {
        return mustTotal100;
    }

    Set<RightType> rights() {
        return rights;
    }

    boolean partial() {
        return partial;
    }
}
