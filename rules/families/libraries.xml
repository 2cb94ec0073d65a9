<?xml version="1.0" encoding="UTF-8"?>
<!-- Well-known libraries by name, for reports that give no object and for code in headers. -->
<rules version="1">
  <family id="cxx-library">
    <names>
      std::*, __gnu_cxx::*, __gnu_debug::*, __gnu_norm::*, __gnu_parallel::*, __gnu_pbds::*,
      __cxxabiv1::*, __pstl::*, __gthread_*, __dynamic_cast, operator new*, operator delete*,
      boost::*, absl::*, folly::*, fmt::*, spdlog::*, tbb::*, nlohmann::*, rapidjson::*,
      google::protobuf::*, re2::*, robin_hood::*, phmap::*, ankerl::*, QArrayData::*, QString::*,
      QByteArray::*, QList::*, QListData::*, QVector::*, QHash::*, QHashData::*, QMap::*,
      QObject::*, QMetaObject::*, QCoreApplication::*, QEventLoop::*, QMutex::*, _M_*, _S_*,
      _Vector_base, ~_Vector_base, _ZSt*, _ZNSt*, _ZNKSt*, _ZN9__gnu_cxx*, _ZN5boost*, _ZN5Eigen*,
      QApplication*::*, QCoreApplicationPrivate::*, QEventDispatcher*::*, QImage*::*
    </names>
    <include family="inlined-standard"/>
  </family>

  <!-- Debug information names an inlined function without its class. -->
  <family id="inlined-standard">
    <names>
      vector, ~vector, basic_string, ~basic_string, shared_ptr, ~shared_ptr, ~unique_ptr, push_back,
      emplace_back, __*
    </names>
    <only family="inlined"/>
  </family>

  <family id="inlined">
    <marked as="inlined"/>
  </family>

  <family id="common-library">
    <names>
      g_malloc*, g_try_malloc*, g_realloc*, g_free, g_slice_*, g_memdup*, g_str*, g_ascii_*,
      g_utf8_*, g_unichar_*, g_hash_table_*, g_direct_hash, g_int_hash, g_list_*, g_slist_*,
      g_queue_*, g_array_*, g_ptr_array_*, g_byte_array_*, g_bytes_*, g_tree_*, g_sequence_*,
      g_quark_*, g_datalist_*, g_variant_*, g_regex_*, g_main_*, g_source_*, g_mutex_*, g_cond_*,
      g_rw_lock_*, g_rec_mutex_*, g_private_*, g_thread_*, g_once_*, g_atomic_*, g_object_*,
      g_type_*, g_value_*, g_param_*, g_signal_*, g_closure_*, g_cclosure_*, g_qsort_with_data,
      g_vasprintf, g_get_monotonic_time, g_get_real_time, gtk_*, gdk_*, cairo_*, pango_*, SDL_*,
      sqlite3*, pcre_*, pcre2_*, curl_easy_*, curl_multi_*, Curl_*, EVP_*, SSL_*, CRYPTO_*,
      OPENSSL_*, ZSTD_*, LZ4_*, BZ2_*, lzma_*, inflate_fast, inflate_table, deflate_slow,
      deflate_fast, crc32_z, adler32_z, g_convert*, g_iconv*, g_intern_*, g_static_*, g_getenv,
      g_print, g_nearest_pow, OSSL_*, ossl_*, aesni_*, XML_Parse*, XML_GetBuffer, avcodec_*,
      av_malloc*, av_buffer_*, av_frame_*, png_read_*, png_write_row, png_process_data
    </names>
    <except family="user-entry-in-library"/>
  </family>

  <family id="user-entry-in-library">
    <names>SDL_main</names>
  </family>

  <family id="numeric-library">
    <names>
      Eigen::*, arma::*, blaze::*, xt::*, cv::*, Kokkos::*, thrust::*, glm::*, cblas_*, LAPACKE_*,
      mkl_*, gsl_*, fftw_*, fftwf_*, blas_thread_*, blas_memory_*, exec_blas*, dgemm_*, sgemm_*,
      zgemm_*, cgemm_*, dgemv_*, sgemv_*, zgemv_*, daxpy_*, saxpy_*, zaxpy_*, ddot_*, sdot_*,
      dscal_*, dcopy_*, dnrm2_*, dswap_*, dger_*, dtrsm_*, dtrmm_*, dsyrk_*, dgetrf_*, dgetrs_*,
      dgesv_*, dpotrf_*, dsyev_*, dgesvd_*, idamax_*, lsame_, cudaMemcpy*, cudaMalloc*, cudaFree*,
      cudaLaunchKernel, cudaDeviceSynchronize, cudaStreamSynchronize
    </names>
  </family>

  <family id="gmp">
    <names>__gmp*, mpz_*, mpq_*, mpf_*, mpn_*</names>
    <objects>libgmp*</objects>
    <except family="libc-multiprecision"/>
  </family>

  <family id="bignum-library">
    <names>
      mpfr_*, BN_*, boost::multiprecision::*, NTL::*, math/big.*, num_bigint::*, java.math.Big*,
      java/math/Big*
    </names>
    <objects>libmpfr*, libmpir*</objects>
    <include family="gmp"/>
    <except family="libc-multiprecision"/>
  </family>

  <!-- glibc's own copy, with which it prints and reads floating-point numbers. -->
  <family id="libc-multiprecision">
    <names>__mpn_*</names>
  </family>

  <family id="openmp-library">
    <names>
      GOMP_*, gomp_*, __kmp*, kmp_flag*, omp_get_*, omp_set_*, omp_unset_*, omp_test_*,
      omp_init_lock, omp_destroy_lock
    </names>
    <objects>libgomp*, libomp.*, libiomp5*</objects>
  </family>

  <family id="mpi">
    <names>
      MPI_*, PMPI_*, pmpi_*, MPIR_*, MPID*, MPIC_*, MPIU_*, ompi_*, opal_*, orte_*, mca_btl_*,
      mca_pml_*, mca_coll_*, ucp_*, uct_*, psm2_*, mpi_send_, mpi_recv_, mpi_wait_, mpi_waitall_,
      mpi_barrier_, mpi_bcast_, mpi_reduce_, mpi_allreduce_
    </names>
    <objects>
      libmpi.*, libmpi_*, libmpich*, libopen-pal*, libopen-rte*, mca_*.so, libucp.*, libuct.*,
      libfabric.*
    </objects>
  </family>
</rules>
