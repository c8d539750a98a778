package io.sharerate.sheet;

import java.io.IOException;

/** Is told once how much heap a read may take, before it takes any. It may wait until that is free, or throw. */
public interface MemoryGate {

    void admit(long bytes) throws IOException;
}
