<?xml version="1.0" encoding="UTF-8"?>
<!-- The languages' runtimes, and the signs by which a profile gives its language away. -->
<rules version="1">
  <family id="language-runtime">
    <include family="go-library"/>
    <include family="rust-library"/>
    <include family="swift-library"/>
    <include family="fortran-library"/>
    <include family="python-library"/>
    <include family="jvm-library"/>
    <include family="javascript-library"/>
    <include family="python-module"/>
    <include family="javascript-module"/>
  </family>

  <!-- Languages that have profilers of their own. -->
  <family id="managed-runtime">
    <include family="go-library"/>
    <include family="python-library"/>
    <include family="jvm-library"/>
    <include family="javascript-library"/>
    <include family="managed-code"/>
    <include family="go"/>
  </family>

  <family id="go-library">
    <names>
      runtime.*, runtime/*, internal/*.*, syscall.*, sync.*, sync/atomic.*, os.*, os/*.*, io.*,
      io/*.*, bufio.*, bytes.*, strings.*, strconv.*, fmt.*, sort.*, slices.*, maps.*, math.*,
      math/*.*, time.*, reflect.*, regexp.*, regexp/*.*, context.*, errors.*, log.*, log/*.*,
      testing.*, net.(*, net/*.*, encoding/*.*, compress/*.*, container/*.*, crypto/*.*, hash/*.*,
      unicode.*, unicode/*.*, text/*.*, html/*.*, path/*.*, database/sql.*, golang.org/x/*,
      aeshashbody, memeqbody, cmpbody, indexbytebody, gcWriteBarrier, gogo
    </names>
    <files>*/pkg/mod/*, *@v*.go</files>
    <except family="openmp-region"/>
  </family>

  <family id="rust-library">
    <names>
      core::ptr::*, core::iter::*, core::slice::*, core::str::*, core::fmt::*, core::ops::*,
      core::cmp::*, core::num::*, core::mem::*, core::hash::*, core::option::*, core::result::*,
      core::convert::*, core::clone::*, core::char::*, core::cell::*, core::sync::*,
      core::intrinsics::*, core::core_arch::*, core::array::*, core::alloc::*, core::panic*,
      core::unicode::*, core::f32::*, core::f64::*, core::future::*, core::ub_checks::*,
      core::hint::*, core::time::*, alloc::vec::*, alloc::raw_vec::*, alloc::alloc::*,
      alloc::string::*, alloc::str::*, alloc::slice::*, alloc::boxed::*, alloc::rc::*,
      alloc::sync::*, alloc::fmt::*, alloc::borrow::*, alloc::collections::*, hashbrown::*,
      __rust_*, __rdl_*, __rustc::*, rust_begin_unwind, rust_panic, tokio::*, rayon::*,
      rayon_core::*, crossbeam_*::*, parking_lot::*, parking_lot_core::*, serde::*, serde_json::*,
      regex_automata::*, regex_syntax::*, std_detect::*, core::_R*, alloc::_R*, std::_RN*, std::_RI*
    </names>
    <include family="inlined-rust-library"/>
  </family>

  <!-- valgrind names an inlined frame without its path, and may give its file without the folders. -->
  <family id="inlined-rust-library">
    <files>
      /rustc/*, /rust/deps/*, library/alloc/src/*.rs, library/core/src/*.rs, library/std/src/*.rs,
      alloc.rs, raw_vec.rs
    </files>
    <full-names>*alloc::alloc::Global></full-names>
    <except family="scoped-name"/>
  </family>

  <family id="scoped-name">
    <names>*::*, main</names>
  </family>

  <family id="swift-library">
    <names>
      swift_*, swift::*, Swift.*, Foundation.*, outlined *, __swift_*, Array.*, ContiguousArray.*,
      ArraySlice.*, _ArrayBuffer*, _ContiguousArray*, Dictionary.*, Set.*, _NativeDictionary.*,
      _NativeSet.*, __RawDictionaryStorage.*, _HashTable.*, Hasher.*, String.*, Substring.*,
      _StringGuts*, _StringObject.*, _stringCompare*, Sequence.*, Collection.*,
      MutableCollection.*, BidirectionalCollection.*, RandomAccessCollection.*,
      RangeReplaceableCollection.*, IndexingIterator.*, Range.*, ClosedRange.*, UnsafeMutable*.*,
      UnsafePointer.*, UnsafeBufferPointer.*
    </names>
    <except family="managed-code"/>
  </family>

  <family id="fortran-library">
    <names>
      _gfortran_*, _gfortrani_*, for__*, for_write_seq*, for_read_seq*, for_alloc_allocatable*,
      for_dealloc_allocatable*, for_cpystr, for_trim, _FortranA*, Fortran::runtime::*
    </names>
    <objects>libgfortran*, libifcore*</objects>
  </family>

  <family id="python-library">
    <names>
      _Py*, Py_*, PyEval_*, PyObject_*, PyDict_*, PyList_*, PyTuple_*, PyLong_*, PyFloat_*,
      PyUnicode_*, PyBytes_*, PyNumber_*, PySequence_*, PyType_*, PyMem_*, PyRun_*, PyImport_*,
      PyErr_*, PyFrame_*, PyIter_*, PyCFunction_*, PyVectorcall_*, PyThread_*, PyArray_*, pymain_*,
      pymalloc_*, lookdict*, unicodekeys_lookup_*, cfunction_vectorcall_*, method_vectorcall*,
      gc_collect_main, take_gil, drop_gil, PyArg_*, PyBool_*, PyBuffer_*, PyCode_*, PyGILState_*,
      PyMapping_*, PyMemoryView_*, PyMethod_*, PySet_*, PyThreadState_*, PyWeakref_*,
      cfunction_call, subtype_dealloc, unicode_dealloc, tupledealloc, pyo3::*
    </names>
    <objects>libpython*, python, python2.*, python3, python3.*</objects>
  </family>

  <family id="jvm-library">
    <names>
      java.*, java/*, Ljava/*, javax.*, javax/*, jdk.*, jdk/*, Ljdk/*, sun.*, sun/*, Lsun/*,
      com.sun.*, com/sun/*, kotlin.*, kotlin/*, scala.*, scala/*, io.netty.*, io/netty/*,
      Lio/netty/*, JVM_*, Java_java_*, Java_sun_*, jni_*, JavaCalls::*, JavaThread::*, JavaMain,
      java_start, thread_native_entry, call_stub, itable stub, vtable stub, CompileBroker::*,
      C2Compiler::*, PhaseIdealLoop::*, PhaseChaitin::*, SharedRuntime::*, OptoRuntime::*,
      InterpreterRuntime::*, SafepointSynchronize::*, ObjectMonitor::*, VMThread::*, *_arraycopy,
      CodeCache::*, CodeHeap::*, InstanceKlass::*, ClassLoaderData*::*, PhaseIFG::*, PhaseLive::*,
      Phase*Coalesce::*, ciEnv::*, nmethod::*, VM_Operation::*
    </names>
    <objects>libjvm.*</objects>
    <include family="jvm-collector"/>
  </family>

  <family id="jvm-collector">
    <names>
      G1CollectedHeap::*, G1ParScanThreadState::*, G1ConcurrentMark*, G1CMTask::*, G1RemSet::*,
      G1Evacuate*, PSScavenge::*, PSPromotionManager::*, PSParallelCompact::*, GCTaskThread::*,
      ParallelTaskTerminator::*, ScavengeRootsTask::*, ZMark::*, Shenandoah*::*,
      ParallelScavengeHeap::*, ParCompactionManager::*, ParMarkBitMap::*, ParallelCompactData::*,
      OldToYoungRootsTask::*, CardTableExtension::*, VM_ParallelGC*
    </names>
  </family>

  <family id="javascript-library">
    <names>v8::*, Builtins_*, uv__*, uv_run</names>
  </family>

  <family id="cxx">
    <names>
      std::*, __gnu_cxx::*, boost::*, operator new*, operator delete*, __cxa_throw, _GLOBAL__sub_I*,
      *::operator*, *::~*
    </names>
    <objects>libstdc++*, libc++*</objects>
    <include family="has-parameters"/>
    <except family="rust"/>
    <except family="swift"/>
    <except family="dotted-name"/>
    <except family="process-entry"/>
    <except family="managed-code"/>
  </family>

  <family id="dotted-name">
    <names>*.*</names>
  </family>

  <family id="rust">
    <names>
      std::rt::*, std::sys::*, std::sys_common::*, std::io::*, std::panic*, std::collections::*,
      std::sync::*, std::thread::local::*, std::hash::random::*, *::{{closure}}, std::time::*,
      std::fs::*, std::env::*, std::path::*, std::process::*, std::thread::Builder::*, *::_RN*,
      *::_RI*
    </names>
    <include family="rust-library"/>
  </family>

  <family id="go">
    <names>runtime.*, main.main, main.(*</names>
    <files>*.go</files>
    <except family="openmp-region"/>
  </family>

  <family id="openmp-region">
    <names>*._omp_fn.*, *.omp_outlined*</names>
  </family>

  <family id="swift">
    <names>swift_*, swift::*, Swift.*, outlined *</names>
    <full-names>
      specialized *, protocol witness for *, closure #*, *:), *.getter, *.setter
    </full-names>
    <objects>libswift*</objects>
    <files>*.swift</files>
  </family>

  <family id="fortran">
    <names>MAIN__, MAIN_, __*_MOD_*</names>
    <files>*.f, *.F, *.f90, *.F90, *.f95, *.f03, *.f08</files>
    <include family="fortran-library"/>
  </family>

  <family id="openmp">
    <include family="openmp-library"/>
    <include family="openmp-region"/>
  </family>
</rules>
