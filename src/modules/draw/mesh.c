#include "painter.h"

struct coir_mesh {
  coir_runtime *runtime;
  COIR_ARRAY(coir_vertex) vertices;
  COIR_ARRAY(uint32_t) indices;
  uint32_t version;
  uint32_t measured; // the version that `bounds` is of
  coir_rect bounds;
  coir_copy copy;
};

coir_mesh *coir_mesh_new(coir_runtime *runtime) {
  coir_mesh *mesh = coir_alloc(runtime, sizeof *mesh);
  if (mesh) mesh->runtime = runtime;
  return mesh;
}

void coir_mesh_free(coir_mesh *mesh) {
  if (!mesh) return;
  coir_copy_set(mesh->runtime, &mesh->copy, NULL);
  COIR_LIST_FREE(mesh->runtime, mesh->vertices);
  COIR_LIST_FREE(mesh->runtime, mesh->indices);
  coir_free(mesh->runtime, mesh, sizeof *mesh);
}

size_t coir_mesh_bytes(const coir_mesh *mesh) {
  if (!mesh) return 0;
  return sizeof *mesh + mesh->vertices.capacity * sizeof(coir_vertex) + mesh->indices.capacity * sizeof(uint32_t) +
         mesh->copy.bytes;
}

// There is always room for one more, so that adding nothing gives a pointer too.
bool coir_mesh_reserve(coir_mesh *mesh, size_t vertex_count, size_t index_count) {
  return coir_reserve(mesh->runtime, &mesh->vertices.items, &mesh->vertices.capacity,
                      mesh->vertices.count + vertex_count + !vertex_count, sizeof(coir_vertex)) &&
         coir_reserve(mesh->runtime, &mesh->indices.items, &mesh->indices.capacity,
                      mesh->indices.count + index_count + !index_count, sizeof(uint32_t));
}

static coir_vertex *grow(coir_mesh *mesh, size_t vertex_count, size_t index_count) {
  mesh->vertices.count += (uint32_t)vertex_count;
  mesh->indices.count += (uint32_t)index_count;
  return coir_mesh_edit(mesh) + mesh->vertices.count - vertex_count;
}

coir_quad *coir_mesh_add_quads(coir_mesh *mesh, size_t count) {
  if (!coir_mesh_reserve(mesh, 4 * count, 6 * count)) return NULL;
  coir_write_quad_indices(&mesh->indices.items[mesh->indices.count], mesh->vertices.count, count);
  return (coir_quad *)grow(mesh, 4 * count, 6 * count);
}

coir_vertex *coir_mesh_add(coir_mesh *mesh, size_t vertex_count, const uint32_t *indices, size_t index_count) {
  if (!coir_mesh_reserve(mesh, vertex_count, index_count)) return NULL;
  for (size_t i = 0; i < index_count; i++)
    mesh->indices.items[mesh->indices.count + i] = mesh->vertices.count + indices[i];
  return grow(mesh, vertex_count, index_count);
}

coir_vertex *coir_mesh_edit(coir_mesh *mesh) {
  mesh->version++;
  return mesh->vertices.items;
}

void coir_mesh_clear(coir_mesh *mesh) {
  mesh->vertices.count = mesh->indices.count = 0;
  mesh->version++;
}

coir_triangles coir_mesh_triangles(const coir_mesh *mesh) {
  return (coir_triangles){mesh->vertices.items, NULL, mesh->indices.items, mesh->vertices.count, mesh->indices.count};
}

// A NaN is passed over.
coir_rect coir_bounds_of(const coir_vertex *vertices, size_t count) {
  float left = (float)COIR_FAR, bottom = left, right = -left, top = -left;
  for (size_t i = 0; i < count; i++) {
    float x = vertices[i].x, y = vertices[i].y;
    left = x < left ? x : left;
    right = x > right ? x : right;
    bottom = y < bottom ? y : bottom;
    top = y > top ? y : top;
  }
  if (left > right || bottom > top) return (coir_rect){0};
  // Much wider, and a double could no longer tell where its other side is.
  double most = 1e12, x = coir_clamp(left, -most, most), y = coir_clamp(bottom, -most, most);
  return (coir_rect){x, y, coir_clamp(right, -most, most) - x, coir_clamp(top, -most, most) - y};
}

coir_rect coir_mesh_bounds(coir_mesh *mesh) {
  if (mesh->measured != mesh->version) mesh->bounds = coir_bounds_of(mesh->vertices.items, mesh->vertices.count);
  mesh->measured = mesh->version;
  return mesh->bounds;
}

uint32_t coir_mesh_version(const coir_mesh *mesh) { return mesh->version; }
coir_copy *coir_mesh_copy(coir_mesh *mesh) { return &mesh->copy; }
