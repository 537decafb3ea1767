import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { loadLazyModule } from '../../session/error-handling.ts';
import type { SessionProps } from './session-bindings.ts';

/**
 * Creates a component that calls `importModule` on mount, renders null until the import resolves,
 * and then renders the module's default export. The module is cached across mounts.
 */
export function createLazyComponent<P extends SessionProps>(
  importModule: () => Promise<{ default: FunctionComponent<P> }>,
): FunctionComponent<P> {
  const loadedModule = signal<{ default: FunctionComponent<P> } | null>(null);
  return function LazyComponent(props) {
    useLayoutEffect(() => {
      if (!loadedModule.value)
        void loadLazyModule(props.session, importModule()).then(
          (importedModule) => (loadedModule.value = importedModule),
        );
    }, []);
    const LoadedComponent = loadedModule.value?.default;
    return LoadedComponent ? <LoadedComponent {...props} /> : null;
  };
}
