// The least that lets wgpu-native through the suite's fixtures. Without it every case ends at the same abort, or
// waits for ever for a lost device, and the run says nothing about the rest of the library.

import { LOST_LISTENER } from './device.mjs';
import { dispatch, request } from './events.mjs';
import { wgpu } from './library.mjs';

/** Works round wgpu-native's gaps if that is the open library. It is known by its null futures. */
export async function accommodateWgpuNative(instance) {
  let future;
  await request(
    (callback) => (future = wgpu.InstanceRequestAdapter(instance, undefined, callback)),
    (_, adapter) => adapter && wgpu.AdapterRelease(adapter),
  );
  if (future.id !== 0) return;

  const { DeviceDestroy, DevicePushErrorScope, DevicePopErrorScope } = wgpu;
  const scopes = new WeakMap();
  const scopesOf = (device) => scopes.get(device) ?? scopes.set(device, []).get(device);
  Object.assign(wgpu, {
    // It aborts on the internal filter, and on popping an empty stack.
    DevicePushErrorScope(device, filter) {
      if (filter !== 'internal') DevicePushErrorScope(device, filter);
      scopesOf(device).push(filter);
    },
    DevicePopErrorScope(device, callback) {
      const filter = scopesOf(device).pop();
      if (filter === undefined || filter === 'internal')
        dispatch(callback, [filter ? 'success' : 'error', 'no-error', '']);
      else DevicePopErrorScope(device, callback);
    },
    // Destroying a device does not report its loss.
    DeviceDestroy(device) {
      DeviceDestroy(device);
      dispatch(device[LOST_LISTENER], [null, 'destroyed', '']);
    },
  });
}
