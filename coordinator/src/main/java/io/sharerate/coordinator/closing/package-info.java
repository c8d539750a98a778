/** Closes a month for settlement once its reports have been checked, and reopens it. */
package io.sharerate.coordinator.closing;
