//! face_mesh
