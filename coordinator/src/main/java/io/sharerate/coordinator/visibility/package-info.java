/** What the caller of a request may see and send. */
package io.sharerate.coordinator.visibility;
