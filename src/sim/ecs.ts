// A typed wrapper for bitecs. bitecs tracks component membership; component data is stored in
// `Ecs.stores`, one object per entity. Entity ids start at 1 in every world, so each world has its
// own stores.
import {
  addComponent as bitecsAddComponent,
  commitRemovals,
  createWorld,
  getEntityComponents as bitecsGetEntityComponents,
  hasComponent as bitecsHasComponent,
  query,
  removeComponent as bitecsRemoveComponent,
  removeEntity as bitecsRemoveEntity,
} from 'bitecs';

export { addEntity, entityExists } from 'bitecs';

export type Entity = number;
export const NULL_ENTITY: Entity = 0;

/** A component type. With `Data = void`, it is a tag component. */
export interface Component<Data = unknown> {
  readonly name: string;
  readonly id: number;
  /** Phantom field for inferring `Data`; never set at runtime. */
  readonly phantomData?: Data;
}

/** A list of components. An entity matches if it has every component in the list. */
export type Query = readonly Component[];

export interface Ecs {
  /** Component data, indexed as `stores[component.id][entity]`. */
  readonly stores: unknown[][];
  readonly queryCache: WeakMap<Query, readonly Entity[]>;
}

let componentCount = 0;

export const defineComponent = <Data = void>(name: string): Component<Data> => ({
  name,
  id: componentCount++,
});

export const createEcs = <T extends object>(resources: T): T & Ecs =>
  createWorld(Object.assign(resources, { stores: [], queryCache: new WeakMap() })) as T & Ecs;

export function addComponent(ecs: Ecs, entity: Entity, tag: Component<void>): void;
export function addComponent<Data>(
  ecs: Ecs,
  entity: Entity,
  component: Component<Data>,
  data: Data,
): void;
export function addComponent(ecs: Ecs, entity: Entity, component: Component, data?: unknown): void {
  const store = (ecs.stores[component.id] ??= []);
  // Keep `store` dense: a sparse array switches to dictionary mode, which slows down every
  // `getComponent` call.
  while (store.length < entity) store.push(undefined);
  store[entity] = data;
  bitecsAddComponent(ecs, entity, component);
}

/** Returns `entity`'s mutable `component` data, by reference, with no membership check. */
export const getComponent = <Data>(ecs: Ecs, entity: Entity, component: Component<Data>): Data =>
  ecs.stores[component.id][entity] as Data;

export const hasComponent: (ecs: Ecs, entity: Entity, component: Component) => boolean =
  bitecsHasComponent;

// Removals are committed immediately, so query results are never stale. To remove entities while
// iterating over a result, iterate in reverse or over a copy.
export function removeComponent(ecs: Ecs, entity: Entity, ...components: Component[]): void {
  bitecsRemoveComponent(ecs, entity, ...components);
  commitRemovals(ecs);
}

export function removeEntity(ecs: Ecs, entity: Entity): void {
  bitecsRemoveEntity(ecs, entity);
  commitRemovals(ecs);
}

/**
 * Returns the entities that have all of `components`, as a live array in unspecified order. Results
 * are cached by the identity of `components`, so a constant query is fastest.
 */
export function queryEntities(ecs: Ecs, components: Query): readonly Entity[] {
  let entities = ecs.queryCache.get(components);
  if (!entities)
    ecs.queryCache.set(components, (entities = query(ecs, [...components]) as Entity[]));
  return entities;
}

/** Like `queryEntities`, but returns `[]` for an empty query, where bitecs matches every entity. */
export const queryEntitiesOrEmpty = (ecs: Ecs, components: Query): readonly Entity[] =>
  components.length > 0 ? queryEntities(ecs, components) : [];

export const getEntityComponents: (ecs: Ecs, entity: Entity) => Component[] =
  bitecsGetEntityComponents;
