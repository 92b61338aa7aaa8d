# Gives VorbisFile::VorbisFile. Most systems package vorbisfile without CMake files.
find_path(VorbisFile_INCLUDE_DIR vorbis/vorbisfile.h)
find_library(VorbisFile_LIBRARY vorbisfile)
mark_as_advanced(VorbisFile_INCLUDE_DIR VorbisFile_LIBRARY)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(VorbisFile REQUIRED_VARS VorbisFile_LIBRARY VorbisFile_INCLUDE_DIR)

if(VorbisFile_FOUND AND NOT TARGET VorbisFile::VorbisFile)
    add_library(VorbisFile::VorbisFile UNKNOWN IMPORTED)
    set_target_properties(VorbisFile::VorbisFile PROPERTIES
        IMPORTED_LOCATION ${VorbisFile_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${VorbisFile_INCLUDE_DIR})
endif()
