package io.sharerate.coordinator.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.sharerate.model.Digest;
import io.sharerate.model.RightType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackedSplitsTest {
    private static final int HEAD = 7;

    private final Random random = new Random(1);

    @Test
    void givesBackEachPartnersSplitsOfTheRightsAskedFor() {
        List<StoredSplit> all = Stream.of("A", "B", "음협")
                .flatMap(partner -> Stream.generate(
                                () -> split(partner, 1 + random.nextInt(HEAD), MonthRepository.NOT_REMOVED))
                        .limit(300))
                .toList();
        PackedSplits packed = pack(all, 1 << 20).orElseThrow();

        for (String partner : List.of("음협", "A", "absent", "B", "A")) {
            for (List<RightType> rights : List.of(StoredSplit.RIGHTS, List.of(RightType.MASTER))) {
                List<StoredSplit> read = new ArrayList<>();
                packed.read(partner, rights).forEach(read::add);
                assertThat(read)
                        .isEqualTo(all.stream()
                                .filter(split -> split.partner().equals(partner) && rights.contains(split.right()))
                                .toList());
            }
        }
    }

    @Test
    void holdsNothingOfAHeadThatADraftHasTouchedOrThatDoesNotFit() {
        StoredSplit plain = split("A", HEAD, MonthRepository.NOT_REMOVED);

        assertThat(pack(List.of(plain), 1_000)).isPresent();
        assertThat(pack(List.of(plain), 20)).isEmpty();
        assertThat(pack(List.of(plain, split("A", HEAD + 1, MonthRepository.NOT_REMOVED)), 1_000))
                .isEmpty();
        assertThat(pack(List.of(plain, split("B", 1, HEAD + 1)), 1_000)).isEmpty();
    }

    private static Optional<PackedSplits> pack(List<StoredSplit> splits, int bytes) {
        return PackedSplits.of(Cursor.of(splits), HEAD, bytes);
    }

    private StoredSplit split(String partner, int addedIn, int removedIn) {
        return new StoredSplit(
                partner,
                "곡🎵".repeat(random.nextInt(50)) + random.nextInt(),
                StoredSplit.RIGHTS.get(random.nextInt(StoredSplit.RIGHTS.size())),
                addedIn,
                removedIn,
                random.nextLong(),
                random.nextInt(256),
                new Digest(random.nextLong(), random.nextLong()),
                null,
                null);
    }
}
