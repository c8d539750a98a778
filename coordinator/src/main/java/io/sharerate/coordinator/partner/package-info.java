/** Partners, and the layouts saved for their files. */
package io.sharerate.coordinator.partner;
