<case title="Double quotes in the host compiler's path do not break the build">
  <origin>https://forums.developer.nvidia.com/</origin>
  <build>
    <host-compiler folder='my"new"gcc'/>
  </build>
  <builds/>
  <output is="started" needs-gpu="no"/>
  <output is="result=42"/>
</case>
