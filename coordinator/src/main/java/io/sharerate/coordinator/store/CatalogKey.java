package io.sharerate.coordinator.store;

import io.sharerate.model.RightType;
import java.sql.ResultSet;
import java.sql.SQLException;

/** Names a catalog within a month. */
public record CatalogKey(String partner, RightType right) {
    public static CatalogKey read(ResultSet row) throws SQLException {
        return new CatalogKey(row.getString("partner"), RightType.valueOf(row.getString("right_type")));
    }
}
